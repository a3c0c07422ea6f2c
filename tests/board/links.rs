//! These tests check which tiles can be joined, and by which line.

use lianliankan_core::rules::board::{Cell, Link, Point, Random};
use serde::Deserialize;

use crate::oracle::{self, Grid, Move, Place, Route};
use crate::samples::{any_grid, board, examples, pair, places};

/// Each line of `tests/data/links.jsonl` holds one worked example.
#[derive(Deserialize)]
struct Example {
    board: Grid,
    from: Place,
    to: Place,
    link: Option<Measures>,
}

#[derive(Deserialize)]
struct Measures {
    steps: usize,
    turns: usize,
}

/// Follows a link step by step, asserts that it is legal, and returns its steps and turns.
fn follow(link: &Link, grid: &Grid, [from, to]: Move) -> Route {
    let points: Vec<[i32; 2]> = link.points.iter().map(|point| [point.row.into(), point.column.into()]).collect();
    assert_eq!([points[0], points[points.len() - 1]], [from.map(i32::from), to.map(i32::from)]);

    let mut here = points[0];
    let mut headings = Vec::new();
    for &corner in &points[1..] {
        assert!((corner[0] == here[0]) != (corner[1] == here[1]), "{link:?} has a slanted or empty leg");
        let heading = [0, 1].map(|axis| (corner[axis] - here[axis]).signum());
        while here != corner {
            here = [here[0] + heading[0], here[1] + heading[1]];
            assert!(here == to.map(i32::from) || oracle::face_at(grid, here) == Some(0), "{link:?} on {grid:?}");
            headings.push(heading);
        }
    }
    let turns = headings.windows(2).filter(|steps| steps[0] != steps[1]).count();
    assert_eq!(points.len(), turns + 2, "{link:?} has a point that is no corner");
    Route { steps: headings.len(), turns }
}

/// Returns the steps and turns of the link that the game finds for a move, if it finds one.
fn route(grid: &Grid, places: Move) -> Option<Route> {
    let board = board(grid);
    let link = board.link(pair(places));
    assert_eq!(board.is_removable(pair(places)), link.is_some(), "{places:?} on {grid:?}");
    link.map(|link| follow(&link, grid, places))
}

#[test]
fn links_agree_with_the_worked_examples() {
    for Example { board: grid, from, to, link } in examples(include_str!("../data/links.jsonl")) {
        let expected = link.map(|Measures { steps, turns }| Route { steps, turns });
        assert_eq!(oracle::link(&grid, [from, to]), expected, "the oracle on {grid:?}");
        assert_eq!(route(&grid, [from, to]), expected, "{from:?} to {to:?} on {grid:?}");
    }
}

#[test]
fn the_line_is_the_shortest_with_the_fewest_turns() {
    let mut random = Random::new(1);
    let mut found_by_turns = [0; 3];
    for (max_columns, max_rows, boards) in [(7, 6, 2000), (30, 16, 100)] {
        for _ in 0..boards {
            let grid = any_grid(max_columns, max_rows, &mut random);
            let tiles = oracle::tiles(&grid);
            let face = |[row, column]: Place| grid[usize::from(row)][usize::from(column)];
            for &from in tiles.iter().step_by(1 + tiles.len() / 16) {
                for &to in tiles.iter().filter(|&&to| face(to) == face(from)) {
                    let expected = oracle::link(&grid, [from, to]);
                    assert_eq!(route(&grid, [from, to]), expected, "{from:?} to {to:?} on {grid:?}");
                    if let Some(route) = expected {
                        found_by_turns[route.turns] += 1;
                    }
                }
            }
        }
    }
    assert!(found_by_turns.iter().all(|&found| found > 1000), "{found_by_turns:?}");
}

#[test]
fn every_legal_move_is_listed_once() {
    let mut random = Random::new(2);
    for (max_columns, max_rows, boards) in [(7, 6, 3000), (30, 16, 300)] {
        for _ in 0..boards {
            let grid = any_grid(max_columns, max_rows, &mut random);
            let expected = oracle::moves(&grid);
            assert_eq!(places(&board(&grid).removable_pairs()), expected, "{grid:?}");
            assert_eq!(board(&grid).is_dead_end(), expected.is_empty() && !oracle::tiles(&grid).is_empty());
        }
    }
}

#[test]
fn a_line_may_use_the_ring_on_every_side_of_the_largest_board() {
    let sides = [
        ([[0, 0], [0, 29]], [[-1, 0], [-1, 29]]),
        ([[15, 0], [15, 29]], [[16, 0], [16, 29]]),
        ([[0, 0], [15, 0]], [[0, -1], [15, -1]]),
        ([[0, 29], [15, 29]], [[0, 30], [15, 30]]),
    ];
    let mut grid = vec![vec![2; 30]; 16];
    for (row, column) in [(0, 0), (0, 29), (15, 0), (15, 29)] {
        grid[row][column] = 1;
    }
    for (ends, corners) in sides {
        let link = board(&grid).link(pair(ends)).unwrap();
        assert_eq!(link.points[1..3], corners.map(|[row, column]| Point { row, column }));
    }
    assert_eq!(board(&grid).link(pair([[0, 0], [15, 29]])), None);
}

#[test]
fn only_two_equal_tiles_link() {
    let board = board(&vec![vec![1, 2, 0, 0], vec![1, 2, 0, 0]]);
    let far = Cell { row: 255, column: 255 };
    let tile = Cell { row: 0, column: 0 };
    for cells in [pair([[0, 0], [0, 1]]), pair([[0, 2], [0, 3]]), pair([[0, 0], [0, 4]]), [tile; 2], [tile, far]] {
        assert_eq!(board.link(cells), None, "{cells:?}");
        assert!(!board.is_removable(cells), "{cells:?}");
    }
}
