//! These tests check how tiles slide after a match.

use lianliankan_core::rules::board::{Cell, Random, Shift, Slide, UnknownShift};
use serde::Deserialize;

use crate::oracle::{self, Grid, Place};
use crate::samples::{any_grid, board, examples, pair};

/// Each line of `tests/data/shifts.jsonl` holds one worked example.
#[derive(Deserialize)]
struct Example {
    shift: Shift,
    before: Grid,
    after: Grid,
}

/// Returns the grid after all the slides have been made at once, as the window makes them.
fn slid(grid: &Grid, slides: &[Slide]) -> Grid {
    let at = |cell: Cell| (usize::from(cell.row), usize::from(cell.column));
    let mut after = grid.clone();
    for (row, column) in slides.iter().map(|slide| at(slide.from)) {
        after[row][column] = 0;
    }
    for (from, to) in slides.iter().map(|slide| (at(slide.from), at(slide.to))) {
        assert_ne!(from, to, "a tile that stays does not slide");
        assert_eq!(after[to.0][to.1], 0, "two tiles end in {to:?}");
        after[to.0][to.1] = grid[from.0][from.1];
    }
    after
}

/// Returns a copy of the grid with `face` in each of the places.
fn with_face(grid: &Grid, places: &[Place], face: u8) -> Grid {
    let mut grid = grid.clone();
    for &[row, column] in places {
        grid[usize::from(row)][usize::from(column)] = face;
    }
    grid
}

fn gaps(grid: &Grid) -> Vec<Place> {
    oracle::tiles(&grid.iter().map(|row| row.iter().map(|&face| u8::from(face == 0)).collect()).collect())
}

#[test]
fn shifts_agree_with_the_worked_examples() {
    const SPARE: u8 = 99;
    let without_spare = |grid: Grid| -> Grid {
        grid.iter().map(|row| row.iter().map(|&face| if face == SPARE { 0 } else { face }).collect()).collect()
    };
    for Example { shift, before, after } in examples(include_str!("../data/shifts.jsonl")) {
        assert_eq!(oracle::shifted(&before, shift.name()), after, "the oracle under {shift}");

        // A board must have an even number of tiles, so some examples get a spare tile where it disturbs nothing.
        let mut grid = before.clone();
        if !oracle::tiles(&grid).len().is_multiple_of(2) {
            let mut candidates = gaps(&before).into_iter().map(|gap| with_face(&before, &[gap], SPARE));
            grid = candidates.find(|grid| without_spare(oracle::shifted(grid, shift.name())) == after).unwrap();
        }
        // Tiles slide only after a match, so all tiles get one face, and a pair is added in two gaps and taken.
        let matched = [gaps(&grid)[0], gaps(&grid)[1]];
        let mut board = board(&with_face(&with_face(&grid, &oracle::tiles(&grid), 1), &matched, 1));
        let slides = board.remove(pair(matched), shift);
        assert_eq!(without_spare(slid(&grid, &slides)), after, "{shift} on {before:?}");
    }
}

#[test]
fn a_match_leaves_the_oracles_board_and_reports_how_tiles_got_there() {
    let mut random = Random::new(3);
    for shift in Shift::ALL {
        let mut matches = 0;
        for (max_columns, max_rows, boards) in [(7, 6, 200), (30, 16, 30)] {
            for _ in 0..boards {
                let mut grid = any_grid(max_columns, max_rows, &mut random);
                let mut board = board(&grid);
                for _ in 0..10 {
                    let pairs = board.removable_pairs();
                    let Some(&pair) = pairs.get(random.below(pairs.len())) else { break };
                    let places = pair.map(Into::into);
                    let expected = oracle::play(&grid, places, shift.name());

                    let slides = board.remove(pair, shift);
                    assert_eq!(board.to_rows(), expected, "{shift} on {grid:?}");
                    assert_eq!(board, crate::samples::board(&expected), "{shift} on {grid:?}");
                    assert_eq!(slid(&with_face(&grid, &places, 0), &slides), expected, "{shift} on {grid:?}");
                    grid = expected;
                    matches += 1;
                }
            }
        }
        assert!(matches > 500, "{matches} under {shift}");
    }
}

#[test]
fn shifts_keep_their_names_and_the_order_of_the_levels() {
    let names = "none down left split-vertical split-horizontal gather-vertical gather-horizontal \
                 shear-horizontal shear-vertical outward inward";
    assert_eq!(Shift::ALL.map(Shift::name).join(" "), names);
    for shift in Shift::ALL {
        assert_eq!(format!(" {shift} ").to_uppercase().parse(), Ok(shift));
        assert_eq!(serde_json::to_value(shift).unwrap(), shift.name());
    }
    assert_eq!("up".parse::<Shift>(), Err(UnknownShift));
}
