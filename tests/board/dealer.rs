//! These tests check that deals and shuffles can be cleared, and show hardly more open pairs than a random board does.

use std::collections::BTreeMap;

use lianliankan_core::rules::board::{Board, Cell, Deal, Face, Map, Random, Shape, Shift, Size, deal, shuffle};

use crate::oracle;
use crate::samples::{after_random_moves, any_grid, assert_clears, board, dealt};

fn cells(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

fn face_counts(board: &Board) -> BTreeMap<Face, usize> {
    let mut counts = BTreeMap::new();
    for (_, face) in board.tiles() {
        *counts.entry(face).or_default() += 1;
    }
    counts
}

/// An open pair is one that can be taken at once. Each field is the mean count of such pairs over some boards.
#[derive(Debug)]
struct OpenPairs {
    equal_neighbours: f64,
    removable_pairs: f64,
}

impl OpenPairs {
    fn of(boards: &[Board]) -> Self {
        let moves: Vec<_> = boards.iter().flat_map(Board::removable_pairs).collect();
        let neighbours = moves.iter().filter(|[a, b]| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
        let mean = |total: usize| total as f64 / boards.len() as f64;
        Self { equal_neighbours: mean(neighbours.count()), removable_pairs: mean(moves.len()) }
    }
}

fn plainly_shuffled(original: &Board, random: &mut Random) -> Board {
    let mut faces: Vec<Face> = original.tiles().map(|(_, face)| face).collect();
    random.shuffle(&mut faces);
    let mut grid = original.to_rows();
    for (cell, face) in cells(original).into_iter().zip(faces) {
        grid[usize::from(cell.row)][usize::from(cell.column)] = face;
    }
    board(&grid)
}

/// Asserts that the boards have at most one and a half times the open pairs of a plain shuffle of their faces.
fn assert_few_open_pairs(boards: &[Board], what: &str) {
    let mut random = Random::new(4);
    let plain: Vec<_> = boards.iter().cycle().take(400).map(|board| plainly_shuffled(board, &mut random)).collect();
    let found = OpenPairs::of(boards);
    let plain = OpenPairs::of(&plain);
    assert!(found.equal_neighbours <= 1.5 * plain.equal_neighbours, "{what}: {found:?} against {plain:?}");
    assert!(found.removable_pairs <= 1.5 * plain.removable_pairs, "{what}: {found:?} against {plain:?}");
}

#[test]
fn every_size_is_dealt_full_and_can_be_cleared() {
    let sizes = (4..=30).flat_map(|columns| (4..=16).filter_map(move |rows| Size::checked(columns, rows).ok()));
    for ((seed, size), shift) in (0..).zip(sizes).zip(Shift::ALL.into_iter().cycle()) {
        let Deal { board, solution } = dealt(&size.to_string(), shift, seed);
        assert_eq!(cells(&board), size.cells().collect::<Vec<_>>());
        assert_eq!(face_counts(&board).len(), (board.tile_count() / 4).min(36), "{size}");
        assert_clears(&board, &solution, shift);
    }
}

#[test]
fn every_map_and_the_extreme_sizes_deal_under_every_shift() {
    for shift in Shift::ALL {
        for map in Map::ALL {
            let Deal { board, solution } = dealt(map.name(), shift, 5);
            assert_eq!(cells(&board), map.shape().cells().collect::<Vec<_>>());
            assert_eq!(face_counts(&board).len(), (map.tile_count() / 4).min(36));
            assert_clears(&board, &solution, if board.has_obstacles() { Shift::None } else { shift });
        }
        for size in ["4x4", "30x4", "4x16", "30x16"] {
            let Deal { board, solution } = dealt(size, shift, 5);
            assert_clears(&board, &solution, shift);
        }
    }
}

/// The limits of 9 and 17 are just over one and a half times the open pairs of a plain shuffle at this size.
#[test]
fn hard_boards_have_few_open_pairs_and_can_be_cleared() {
    for shift in Shift::ALL {
        let deals: Vec<Deal> = (0..200).map(|seed| dealt("16x9", shift, seed)).collect();
        for Deal { board, solution } in &deals {
            assert_clears(board, solution, shift);
        }
        let found = OpenPairs::of(&deals.into_iter().map(|deal| deal.board).collect::<Vec<_>>());
        assert!(found.equal_neighbours <= 9.0 && found.removable_pairs <= 17.0, "{shift}: {found:?}");
    }
}

#[test]
fn other_sizes_have_few_open_pairs() {
    for shift in Shift::ALL {
        for (size, deals) in [("4x4", 60), ("6x5", 60), ("10x8", 60), ("18x8", 40), ("30x16", 10)] {
            let boards: Vec<_> = (0..deals).map(|seed| dealt(size, shift, seed).board).collect();
            assert_few_open_pairs(&boards, &format!("{size} {shift}"));
        }
    }
}

#[test]
fn maps_have_few_open_pairs() {
    for map in Map::ALL.into_iter().filter(|map| !map.shape().has_obstacles()) {
        let shifts = Shift::ALL.into_iter().cycle();
        let boards: Vec<_> = (0..66).zip(shifts).map(|(seed, shift)| dealt(map.name(), shift, seed).board).collect();
        assert_few_open_pairs(&boards, map.name());
    }
}

#[test]
fn shuffles_have_few_open_pairs() {
    let mut random = Random::new(6);
    for shift in Shift::ALL {
        let mut shuffled = |seed| {
            let board = after_random_moves(dealt("16x9", shift, seed).board, 24, shift, &mut random);
            shuffle(&board, shift, &mut random).board
        };
        assert_few_open_pairs(&(0..40).map(&mut shuffled).collect::<Vec<_>>(), shift.name());
    }
}

#[test]
fn a_shuffle_keeps_cells_and_faces_and_is_never_a_dead_end() {
    let mut random = Random::new(7);
    for shift in Shift::ALL {
        for (max_columns, max_rows, boards) in [(4, 3, 200), (10, 8, 60), (30, 16, 4)] {
            for _ in 0..boards {
                let before = board(&any_grid(max_columns, max_rows, &mut random));
                let Deal { board: after, solution } = shuffle(&before, shift, &mut random);
                assert_eq!(cells(&after), cells(&before));
                assert_eq!(face_counts(&after), face_counts(&before));
                assert!(after != before || face_counts(&before).len() <= 1, "{before}");
                assert!(!after.is_dead_end(), "{after}");
                assert_clears(&after, &solution, shift);
            }
        }
    }
}

#[test]
fn a_shuffle_frees_the_smallest_dead_end() {
    let crossed = vec![vec![1, 2], vec![2, 1]];
    assert!(oracle::moves(&crossed).is_empty());
    for (seed, shift) in (0..110).zip(Shift::ALL.into_iter().cycle()) {
        let Deal { board, solution } = shuffle(&board(&crossed), shift, &mut Random::new(seed));
        assert_clears(&board, &solution, shift);
    }
}

#[test]
fn the_chosen_faces_are_spread_evenly() {
    let shape = Shape::rectangle(Size { columns: 10, rows: 10 });
    for last in 25..=36 {
        let faces: Vec<Face> = (13..=last).collect();
        let counts = face_counts(&deal(&shape, &faces, Shift::None, &mut Random::new(last.into())).board);
        assert_eq!(counts.keys().copied().collect::<Vec<_>>(), faces);
        assert!(counts.values().max().unwrap() - counts.values().min().unwrap() <= 2, "{counts:?}");
    }
}

#[test]
fn unusable_faces_and_sizes_still_give_a_board_that_can_be_cleared() {
    for (columns, rows, tiles) in [(0, 0, 0), (1, 1, 0), (3, 3, 8), (255, 255, 480)] {
        let shape = Shape::rectangle(Size { columns, rows });
        let Deal { board, solution } = deal(&shape, &[0, 37, 255], Shift::Inward, &mut Random::new(8));
        assert_eq!(board.tile_count(), tiles);
        assert!(board.tiles().all(|(_, face)| face == 1));
        assert_clears(&board, &solution, Shift::Inward);
    }
}
