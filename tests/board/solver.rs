//! These tests check that the solver's verdict is never wrong, and that a search keeps to its budget.

use std::cell::Cell;

use lianliankan_core::rules::board::{Board, Random, Shift, Verdict, solve};

use crate::oracle::{self, Grid};
use crate::samples::{after_random_moves, assert_clears, board, dealt, random_grid};

/// Solves within a budget, and has the oracle replay any solution.
fn checked_verdict(board: &Board, shift: Shift, max_nodes: u64) -> Verdict {
    let verdict = solve(board, shift, max_nodes, &|| false);
    if let Verdict::Winnable(solution) = &verdict {
        assert_clears(board, solution, shift);
    }
    verdict
}

/// Returns whether the grid is lost. The oracle confirms a loss by its own search, and a win by replaying the solution.
fn is_lost(grid: &Grid, shift: Shift) -> bool {
    let verdict = checked_verdict(&board(grid), shift, u64::MAX);
    assert_ne!(verdict, Verdict::Unknown);
    assert!(verdict != Verdict::Lost || !oracle::is_winnable(grid, shift.name()), "{shift} on {grid:?}");
    verdict == Verdict::Lost
}

/// Checks grids under each shift, until at least `min_won` were winnable and `min_lost` were lost.
fn check_verdicts(min_won: usize, min_lost: usize, mut next_grid: impl FnMut() -> Grid) {
    for shift in Shift::ALL {
        let mut won = 0;
        let mut lost = 0;
        while won < min_won || lost < min_lost {
            assert!(won + lost < 10_000, "{won} won and {lost} lost under {shift}");
            if is_lost(&next_grid(), shift) {
                lost += 1;
            } else {
                won += 1;
            }
        }
    }
}

#[test]
fn verdicts_on_small_boards_equal_an_exhaustive_search() {
    let mut random = Random::new(10);
    check_verdicts(1900, 100, || {
        let columns = 2 + random.below(5);
        let rows = 2 + random.below(4);
        let pairs = (columns * rows / 2 - random.below(2)).min(12);
        random_grid(columns, rows, pairs, pairs.div_ceil([1, 1, 2, 3][random.below(4)]), &mut random)
    });
}

/// A search of a small board ends before the solver's shortcuts apply, so these boards are larger and nearly full.
#[test]
fn verdicts_on_crowded_boards_equal_an_exhaustive_search() {
    let mut random = Random::new(11);
    check_verdicts(100, 10, || {
        let (columns, rows) = [(6, 6), (8, 4), (4, 8), (7, 5)][random.below(4)];
        random_grid(columns, rows, columns * rows / 2, 13 + random.below(4), &mut random)
    });
}

/// With one pair to a face, every move is a last pair, so only what it slides can lose the board.
#[test]
fn verdicts_on_boards_of_last_pairs_equal_an_exhaustive_search() {
    let mut random = Random::new(14);
    check_verdicts(200, 200, || {
        let (columns, rows) = [(4, 4), (6, 3), (3, 6), (5, 4), (4, 5)][random.below(5)];
        random_grid(columns, rows, columns * rows / 2, columns * rows / 2, &mut random)
    });
}

#[test]
fn no_position_on_the_way_to_a_win_is_called_lost() {
    for shift in Shift::ALL {
        let mut won = 0;
        for seed in 0..10 {
            let deal = dealt("12x7", shift, seed);
            let mut board = deal.board;
            for pair in deal.solution {
                let verdict = solve(&board, shift, 5000, &|| false);
                assert_ne!(verdict, Verdict::Lost, "{shift}\n{board}");
                won += usize::from(verdict != Verdict::Unknown);
                board.remove(pair, shift);
            }
        }
        assert!(won > 400, "{won} of 420 under {shift}");
    }
}

#[test]
fn nearly_every_position_of_a_hard_game_is_decided() {
    let mut random = Random::new(12);
    let mut unknown = 0;
    for shift in Shift::ALL {
        for seed in 0..100 {
            let board = after_random_moves(dealt("16x9", shift, seed).board, random.below(72), shift, &mut random);
            unknown += usize::from(checked_verdict(&board, shift, 30_000) == Verdict::Unknown);
        }
    }
    assert!(unknown <= 22, "{unknown} of 1,100 are unknown");
}

#[test]
fn tiles_that_can_never_move_apart_are_a_proof_however_much_else_is_open() {
    let mut grid = vec![vec![3; 10]; 8];
    for (row, column, face) in [(6, 0, 1), (6, 1, 2), (7, 0, 2), (7, 1, 1)] {
        grid[row][column] = face;
    }
    for shift in [Shift::None, Shift::Down, Shift::Left, Shift::SplitVertical, Shift::SplitHorizontal] {
        assert_eq!(checked_verdict(&board(&grid), shift, 10_000), Verdict::Lost, "{shift}");
    }
}

#[test]
fn a_face_may_have_any_even_number_of_tiles() {
    let mut random = Random::new(13);
    for (faces, shift) in (1..).zip(Shift::ALL) {
        let board = board(&random_grid(30, 16, 240, faces, &mut random));
        assert!(matches!(checked_verdict(&board, shift, 10_000), Verdict::Winnable(_)), "{faces} faces, {shift}");
    }
}

#[test]
fn a_cleared_board_is_won_without_a_search() {
    assert_eq!(solve(&board(&vec![vec![0; 4]]), Shift::Left, 0, &|| true), Verdict::Winnable(Vec::new()));
}

#[test]
fn a_spent_budget_is_never_taken_for_a_proof() {
    let board = dealt("16x9", Shift::Down, 1).board;
    for max_nodes in 0..72 {
        assert_eq!(checked_verdict(&board, Shift::Down, max_nodes), Verdict::Unknown);
    }
    assert!(matches!(checked_verdict(&board, Shift::Down, 10_000), Verdict::Winnable(_)));
}

#[test]
fn a_search_ends_as_soon_as_it_is_told_to() {
    let board = dealt("30x16", Shift::Left, 0).board;
    for last_poll in [1, 2, 10] {
        let polls = Cell::new(0);
        let should_stop = || {
            polls.set(polls.get() + 1);
            polls.get() >= last_poll
        };
        assert_eq!(solve(&board, Shift::Left, u64::MAX, &should_stop), Verdict::Unknown);
        assert_eq!(polls.get(), last_poll);
    }
}

#[test]
fn a_search_repeats_exactly() {
    let board = dealt("16x9", Shift::Down, 2).board;
    let verdict = checked_verdict(&board, Shift::Down, 10_000);
    assert!(matches!(verdict, Verdict::Winnable(_)));
    assert_eq!(checked_verdict(&board, Shift::Down, 10_000), verdict);
}
