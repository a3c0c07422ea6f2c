//! The oracle is a second implementation of the tile rules, as plain as can be and with none of the game's code.

#![allow(dead_code, reason = "each test program uses its own part of the oracle")]

use std::collections::{HashMap, HashSet};

/// A grid holds a board's faces row by row, with 0 for an empty cell.
pub type Grid = Vec<Vec<u8>>;
pub const STONE: u8 = 200;
/// A tile with ice, a key, a lock or a veil is written as its face plus one of these numbers.
pub const ICED: u8 = 100;
pub const KEYED: u8 = 50;
pub const LOCKED: u8 = 150;
pub const VEILED: u8 = 210;
/// A place is a cell's `[row, column]`.
pub type Place = [u8; 2];
pub type Move = [Place; 2];

/// A route measures a link. Routes are ordered by steps and then by turns, so the best link has the least route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    pub steps: usize,
    pub turns: usize,
}

const HEADINGS: [[i32; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// Returns the number in a cell, 0 in the empty ring around the grid, and `None` beyond that ring.
pub fn face_at(grid: &Grid, [row, column]: [i32; 2]) -> Option<u8> {
    let rows = grid.len() as i32;
    let columns = grid[0].len() as i32;
    if (0..rows).contains(&row) && (0..columns).contains(&column) {
        Some(grid[row as usize][column as usize])
    } else {
        ((-1..=rows).contains(&row) && (-1..=columns).contains(&column)).then_some(0)
    }
}

/// Returns the places that hold a tile, in reading order.
pub fn tiles(grid: &Grid) -> Vec<Place> {
    let places = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| [row as u8, column as u8]));
    places.filter(|&place| ![0, STONE].contains(&face(grid, place))).collect()
}

fn face(grid: &Grid, place: Place) -> u8 {
    face_at(grid, place.map(i32::from)).unwrap_or(0)
}

/// Returns which of those numbers a tile has on top of its face, or 0.
pub fn extra(number: u8) -> u8 {
    [KEYED, ICED, LOCKED, VEILED].into_iter().find(|&extra| (extra + 1..=extra + 36).contains(&number)).unwrap_or(0)
}

/// Returns the face of a tile that can be picked.
fn free_face(grid: &Grid, place: Place) -> Option<u8> {
    let number = face(grid, place);
    if [0, STONE].contains(&number) || [ICED, LOCKED].contains(&extra(number)) {
        None
    } else {
        Some(number - extra(number))
    }
}

/// Returns the best link between two equal tiles, which it finds by walking every line of at most two turns.
pub fn link(grid: &Grid, [from, to]: Move) -> Option<Route> {
    if from == to || free_face(grid, from).is_none() || free_face(grid, from) != free_face(grid, to) {
        return None;
    }
    let start = Route { steps: 0, turns: 0 };
    (0..4).filter_map(|heading| walk(grid, from.map(i32::from), heading, start, to.map(i32::from))).min()
}

/// Takes one step from `from`, and returns the best way on to `goal`.
fn walk(grid: &Grid, from: [i32; 2], heading: usize, so_far: Route, goal: [i32; 2]) -> Option<Route> {
    let here = [from[0] + HEADINGS[heading][0], from[1] + HEADINGS[heading][1]];
    let route = Route { steps: so_far.steps + 1, ..so_far };
    if here == goal {
        return Some(route);
    }
    if face_at(grid, here) != Some(0) {
        return None;
    }
    let turned = Route { turns: route.turns + 1, ..route };
    [(heading, route), ((heading + 1) % 4, turned), ((heading + 3) % 4, turned)]
        .into_iter()
        .filter(|(_, route)| route.turns <= 2)
        .filter_map(|(heading, route)| walk(grid, here, heading, route, goal))
        .min()
}

/// Returns every legal move, in reading order.
pub fn moves(grid: &Grid) -> Vec<Move> {
    let tiles = tiles(grid);
    let pairs = (0..tiles.len()).flat_map(|first| (first + 1..tiles.len()).map(move |second| [first, second]));
    pairs.map(|pair| pair.map(|index| tiles[index])).filter(|&pair| link(grid, pair).is_some()).collect()
}

/// Returns the grid after the shift of this name.
pub fn shifted(grid: &Grid, shift: &str) -> Grid {
    let by_columns = |shift| transposed(&shifted(&transposed(grid), shift));
    let by_rows = |pack: &dyn Fn(bool, &[u8]) -> Vec<u8>| {
        let is_upper = |index| index < grid.len().div_ceil(2);
        grid.iter().enumerate().map(|(index, row)| pack(is_upper(index), row)).collect()
    };
    let middle = grid[0].len().div_ceil(2);
    match shift {
        "none" => grid.clone(),
        "left" => by_rows(&|_, row| to_left(row)),
        "right" => by_rows(&|_, row| to_right(row)),
        "split-horizontal" => by_rows(&|_, row| [to_left(&row[..middle]), to_right(&row[middle..])].concat()),
        "gather-horizontal" => by_rows(&|_, row| [to_right(&row[..middle]), to_left(&row[middle..])].concat()),
        "shear-horizontal" => by_rows(&|is_upper, row| if is_upper { to_left(row) } else { to_right(row) }),
        "shear-back" => by_rows(&|is_upper, row| if is_upper { to_right(row) } else { to_left(row) }),
        "down" => by_columns("right"),
        "split-vertical" => by_columns("split-horizontal"),
        "gather-vertical" => by_columns("gather-horizontal"),
        "shear-vertical" => by_columns("shear-back"),
        "outward" => shifted(&shifted(grid, "split-horizontal"), "split-vertical"),
        "inward" => shifted(&shifted(grid, "gather-horizontal"), "gather-vertical"),
        _ => panic!("no shift is called {shift}"),
    }
}

fn to_left(row: &[u8]) -> Vec<u8> {
    let mut row = row.to_vec();
    row.sort_by_key(|&face| face == 0);
    row
}

fn to_right(row: &[u8]) -> Vec<u8> {
    let mut row = row.to_vec();
    row.sort_by_key(|&face| face != 0);
    row
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

/// Returns the grid after a move, what it does to the obstacles, and the shift. Panics if the move is not legal.
pub fn play(grid: &Grid, pair: Move, shift: &str) -> Grid {
    assert!(link(grid, pair).is_some(), "{pair:?} is not a legal move on {grid:?}");
    let mut grid = grid.clone();
    for [row, column] in pair {
        grid[usize::from(row)][usize::from(column)] = 0;
        for [down, right] in HEADINGS {
            let beside = [i32::from(row) + down, i32::from(column) + right];
            if let Some(lifted @ (ICED | VEILED)) = face_at(&grid, beside).map(extra) {
                grid[beside[0] as usize][beside[1] as usize] -= lifted;
            }
        }
    }
    if !grid.iter().flatten().any(|&number| extra(number) == KEYED) {
        for number in grid.iter_mut().flatten().filter(|number| extra(**number) == LOCKED) {
            *number -= LOCKED;
        }
    }
    shifted(&grid, shift)
}

/// Plays the moves, and panics unless all are legal and leave no tile.
pub fn assert_clears(grid: &Grid, solution: &[Move], shift: &str) {
    let end = solution.iter().fold(grid.clone(), |grid, &pair| play(&grid, pair, shift));
    assert!(tiles(&end).is_empty(), "under {shift}, {solution:?} leaves {end:?} of {grid:?}");
}

/// Returns whether the grid can be cleared, which it finds by trying every move in every position.
pub fn is_winnable(grid: &Grid, shift: &str) -> bool {
    fn search(grid: &Grid, shift: &str, seen: &mut HashSet<Grid>) -> bool {
        if tiles(grid).is_empty() {
            return true;
        }
        let is_new = seen.insert(grid.clone());
        is_new && moves(grid).into_iter().any(|pair| search(&play(grid, pair, shift), shift, seen))
    }
    search(grid, shift, &mut HashSet::new())
}

/// Returns the chance that a player clears the grid by taking each legal move with equal chance.
pub fn chance(grid: &Grid, shift: &str) -> f64 {
    fn search(grid: &Grid, shift: &str, known: &mut HashMap<Grid, f64>) -> f64 {
        if tiles(grid).is_empty() {
            return 1.0;
        }
        if let Some(&chance) = known.get(grid) {
            return chance;
        }
        let moves = moves(grid);
        let sum: f64 = moves.iter().map(|&pair| search(&play(grid, pair, shift), shift, known)).sum();
        let chance = sum / moves.len().max(1) as f64;
        known.insert(grid.clone(), chance);
        chance
    }
    search(grid, shift, &mut HashMap::new())
}

/// Converts a board by way of its stored form, where a stone is "o" and an iced tile is, for example, "7i".
pub fn grid_of(board: &impl serde::Serialize) -> Grid {
    let number = |cell: serde_json::Value| match cell.as_str() {
        Some("o") => STONE,
        Some(text) => {
            let (face, letter) = text.split_at(text.len() - 1);
            let extras = HashMap::from([("i", ICED), ("k", KEYED), ("l", LOCKED), ("v", VEILED)]);
            extras[letter] + face.parse::<u8>().unwrap()
        }
        None => cell.as_u64().unwrap() as u8,
    };
    let rows: Vec<Vec<serde_json::Value>> = serde_json::from_value(serde_json::json!(board)).unwrap();
    rows.into_iter().map(|row| row.into_iter().map(number).collect()).collect()
}
