//! These tests check what every Gomoku opponent must do, however little it searches.

use std::cell::Cell;

use lianliankan_core::rules::five_snake::{
    Board, Opponent, Point, Stone, TranspositionTable, Turn, choose_move, choose_move_with,
};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::support::{all_fives, all_points, makes_five, points, random, winning_points};

fn turn(board: &Board, opponent: Opponent, seed: u64) -> Turn {
    Turn { board: board.clone(), stone: Stone::White, opponent, seed }
}

/// Returns each opponent's move as white, once with no search and once with a short one.
fn answers(board: &Board, seed: u64) -> impl Iterator<Item = (Opponent, Option<Point>)> {
    Opponent::ALL.into_iter().flat_map(move |opponent| {
        [0, 200].map(|nodes| (opponent, choose_move(&turn(board, opponent, seed), nodes, &|| false)))
    })
}

fn board_with(size: u8, black: &[Point], white: &[Point]) -> Board {
    let mut board = Board::new(size).unwrap();
    for &point in black {
        board.place(point, Stone::Black).unwrap();
    }
    for &point in white {
        board.place(point, Stone::White).unwrap();
    }
    board
}

/// Returns a board with a random number of stones, but no five in a line.
fn random_board(seed: u64) -> Board {
    let mut random = random(seed);
    let mut board = Board::new([5, 15, 15, 20][seed as usize % 4]).unwrap();
    let mut cells: Vec<_> = all_points(board.size()).collect();
    cells.shuffle(&mut random);
    cells.truncate(random.random_range(0..cells.len()));
    for (cell, stone) in cells.into_iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
        if !makes_five(&board, cell, stone) {
            board.place(cell, stone).unwrap();
        }
    }
    board
}

fn quiet_board() -> Board {
    board_with(15, &points(&[(7, 7), (9, 10), (4, 8)]), &points(&[(8, 8), (6, 5)]))
}

#[test]
fn every_four_is_completed_or_blocked_at_the_edges_too() {
    for size in [15, 20] {
        for (mut four, seed) in all_fives(size).zip(0..) {
            let gap = four.remove(seed as usize % 5);
            for stone in [Stone::Black, Stone::White] {
                let mut board = Board::new(size).unwrap();
                for &point in &four {
                    board.place(point, stone).unwrap();
                }
                for other_end in winning_points(&board, stone).into_iter().filter(|&point| point != gap) {
                    board.place(other_end, stone.other()).unwrap();
                }
                for (opponent, answer) in answers(&board, seed) {
                    assert_eq!(answer, Some(gap), "{opponent:?} on {board:?}");
                }
            }
        }
    }
}

#[test]
fn on_random_boards_moves_are_legal_and_a_five_comes_before_a_block() {
    let mut wins = 0;
    let mut blocks = 0;
    let mut others = 0;
    for seed in 0..600 {
        let board = random_board(seed);
        let own = winning_points(&board, Stone::White);
        let rival = winning_points(&board, Stone::Black);
        let correct_moves = if !own.is_empty() {
            wins += 1;
            own
        } else if !rival.is_empty() {
            blocks += 1;
            rival
        } else {
            others += 1;
            all_points(board.size()).filter(|&cell| board.stone_at(cell).is_none()).collect()
        };
        for (opponent, answer) in answers(&board, seed) {
            assert!(correct_moves.contains(&answer.unwrap()), "{opponent:?} played {answer:?} with seed {seed}");
        }
    }
    assert!(wins.min(blocks).min(others) >= 20, "{wins} wins, {blocks} blocks and {others} others");
}

#[test]
fn the_last_vacant_point_is_found_and_a_full_board_has_no_move() {
    let (black, white): (Vec<_>, Vec<_>) = all_points(15).partition(|point| (point.x + 2 * point.y) % 4 < 2);
    let full = board_with(15, &black, &white);
    assert!(answers(&full, 0).all(|(_, answer)| answer.is_none()));
    for point in all_points(15) {
        let mut board = full.clone();
        board.remove(point).unwrap();
        assert!(answers(&board, 0).all(|(_, answer)| answer == Some(point)));
    }
}

#[test]
fn the_first_stone_goes_in_the_centre() {
    assert!(answers(&Board::default(), 0).all(|(_, answer)| answer == Some(Point::new(7, 7))));
}

#[test]
fn an_open_three_is_blocked() {
    let threes = [
        (points(&[(5, 7), (6, 7), (7, 7)]), points(&[(4, 7), (8, 7)])),
        (points(&[(5, 5), (6, 6), (8, 8)]), points(&[(4, 4), (7, 7), (9, 9)])),
        (points(&[(0, 1), (0, 2), (0, 3)]), points(&[(0, 0), (0, 4), (0, 5)])),
    ];
    for (three, blocks) in threes {
        let board = board_with(15, &three, &points(&[(12, 2), (2, 12)]));
        for (opponent, answer) in (0..10).flat_map(|seed| answers(&board, seed)) {
            assert!(blocks.contains(&answer.unwrap()), "{opponent:?} played {answer:?} against {three:?}");
        }
    }
}

#[test]
fn beginner_otherwise_plays_next_to_the_last_stone() {
    for (last, seed) in all_points(15).zip(0..) {
        let answer = choose_move(&turn(&board_with(15, &[last], &[]), Opponent::Beginner, seed), 0, &|| false).unwrap();
        assert_eq!(answer.x.abs_diff(last.x).max(answer.y.abs_diff(last.y)), 1);
    }
}

#[test]
fn a_seed_repeats_its_move_and_other_seeds_vary_it() {
    let board = board_with(15, &points(&[(7, 7)]), &[]);
    for opponent in Opponent::ALL {
        let nodes = opponent.node_budget().min(5_000);
        let moves = || (0..20).map(|seed| choose_move(&turn(&board, opponent, seed), nodes, &|| false));
        assert!(moves().eq(moves()), "{opponent:?}");
        assert!(moves().zip(moves().skip(1)).any(|(one, next)| one != next), "{opponent:?}");
    }
}

#[test]
fn a_search_without_a_budget_ends_the_first_time_that_it_is_told_to() {
    let board = quiet_board();
    for last_poll in [1, 2, 50] {
        let asked = Cell::new(0);
        let should_stop = || {
            asked.set(asked.get() + 1);
            asked.get() >= last_poll
        };
        let answer = choose_move(&turn(&board, Opponent::Master, 0), u64::MAX, &should_stop).unwrap();
        assert_eq!((asked.get(), board.stone_at(answer)), (last_poll, None));
    }
}

#[test]
fn a_search_asks_whether_to_stop_at_least_every_thousand_nodes() {
    let asked = Cell::new(0);
    choose_move(&turn(&quiet_board(), Opponent::Master, 0), 50_000, &|| {
        asked.set(asked.get() + 1);
        false
    });
    assert!(asked.get() >= 50, "it asked {} times", asked.get());
}

#[test]
fn a_tiny_table_filled_from_other_boards_never_leads_to_an_illegal_move() {
    let mut table = TranspositionTable::new(0);
    for seed in 0..200 {
        let mut board = random_board(seed);
        let answer = choose_move_with(&mut table, &turn(&board, Opponent::Master, seed), 2_000, &|| false);
        assert_eq!(board.place(answer.unwrap(), Stone::White), Ok(()), "seed {seed}");
    }
}
