//! These tests measure how well the Gomoku opponents play. Every search is limited by nodes, so the results repeat.

#[path = "support/openings.rs"]
mod openings;
#[path = "five_snake/support.rs"]
mod support;

use lianliankan_core::rules::five_snake::{Board, Opponent, Point, Stone, Turn, choose_move};
use serde::Deserialize;

use crate::openings::{balanced_opening, mover};
use crate::support::{SIZE, all_fives, all_points};

/// The number of positions that Master examines in about 200 ms.
const PUZZLE_NODES: u64 = 300_000;
/// A small part of Master's budget, which keeps its matches quick.
const MATCH_NODES: u64 = 30_000;

#[derive(Deserialize)]
struct Puzzle {
    moves: Vec<(u8, u8)>,
}

fn opponent_move(board: &Board, opponent: Opponent, most_nodes: u64, seed: u64) -> Point {
    let seed = seed << 8 | board.stones().len() as u64;
    let turn = Turn { board: board.clone(), stone: mover(board), opponent, seed };
    choose_move(&turn, opponent.node_budget().min(most_nodes), &|| false).unwrap()
}

/// Plays to the end; `None` is a draw.
fn winner(mut board: Board, choose: impl Fn(&Board) -> Point) -> Option<Stone> {
    while !board.is_full() {
        let stone = mover(&board);
        board.place(choose(&board), stone).unwrap();
        if board.winning_line().is_some() {
            return Some(stone);
        }
    }
    None
}

/// Chooses black's move as a child would: it never looks ahead, and plays where the unblocked lines are fullest, its
/// own first.
fn childs_move(board: &Board) -> Point {
    let mut appeal = [[0; SIZE as usize]; SIZE as usize];
    for five in all_fives(SIZE) {
        let count = |stone| five.iter().filter(|&&point| board.stone_at(point) == Some(stone)).count();
        let worth = match (count(Stone::Black), count(Stone::White)) {
            (own, 0) => [1, 4, 16, 64, 10_000][own],
            (0, rival) => [0, 0, 0, 40, 1_000][rival],
            _ => 0,
        };
        for point in &five {
            appeal[usize::from(point.y)][usize::from(point.x)] += worth;
        }
    }
    let vacant = all_points(SIZE).filter(|&point| board.stone_at(point).is_none());
    vacant.max_by_key(|point| appeal[usize::from(point.y)][usize::from(point.x)]).unwrap()
}

#[test]
fn master_wins_every_puzzle_against_itself() {
    let lines: Vec<_> = include_str!("data/puzzles.jsonl").lines().collect();
    assert_eq!(lines.len(), 10);
    for (line, number) in lines.into_iter().zip(1..) {
        let mut board = Board::default();
        for (x, y) in serde_json::from_str::<Puzzle>(line).unwrap().moves {
            board.place(Point::new(x, y), mover(&board)).unwrap();
        }
        let attacker = mover(&board);
        let winner = winner(board, |board| opponent_move(board, Opponent::Master, PUZZLE_NODES, number));
        assert_eq!(winner, Some(attacker), "puzzle {number}");
    }
}

#[test]
fn each_level_wins_at_least_seven_games_in_ten_against_the_one_below() {
    for (lower, upper) in Opponent::ALL.into_iter().zip(Opponent::ALL.into_iter().skip(1)) {
        let games = (0..10).flat_map(|seed| [(seed, Stone::Black), (seed, Stone::White)]);
        let wins = games.filter(|&(seed, colour)| {
            let player = |board: &Board| if mover(board) == colour { upper } else { lower };
            winner(balanced_opening(seed), |board| opponent_move(board, player(board), MATCH_NODES, seed))
                == Some(colour)
        });
        let wins = wins.count();
        assert!(wins >= 14, "{upper:?} won {wins} of 20 against {lower:?}");
    }
}

#[test]
fn a_player_who_never_looks_ahead_beats_beginner() {
    let wins = (0..20).filter(|&seed| {
        let choose = |board: &Board| match mover(board) {
            Stone::Black => childs_move(board),
            Stone::White => opponent_move(board, Opponent::Beginner, 0, seed),
        };
        winner(Board::default(), choose) == Some(Stone::Black)
    });
    let wins = wins.count();
    assert!(wins >= 18, "it won {wins} of 20");
}
