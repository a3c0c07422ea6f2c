//! Openings, and games between two opponents.

use lianliankan::internals::five_snake::training::analyse;
use lianliankan::internals::five_snake::{Board, Opponent, Point, Stone, Turn, choose_move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Openings lie within a square of this side.
pub const OPENING_SIDE: u8 = 7;
const JUDGING_NODES: u64 = 5_000;
/// About 56% for the better side.
const LEVEL_SCORE: i32 = 50;

pub fn mover(board: &Board) -> Stone {
    board.stones().last().map_or(Stone::Black, |&(_, stone)| stone.other())
}

pub fn play(board: &mut Board, point: Point) {
    board.place(point, mover(board)).expect("the point is vacant");
}

pub fn is_finished(board: &Board) -> bool {
    board.is_full() || board.winning_line().is_some()
}

/// Random stones in the square whose top left is `corner`.
pub fn random_opening(stones: usize, corner: Point, random: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = Board::default();
    while board.stones().len() < stones {
        let [x, y] = [corner.x, corner.y].map(|start| start + random.random_range(0..OPENING_SIDE));
        if board.stone_at(Point::new(x, y)).is_none() {
            play(&mut board, Point::new(x, y));
        }
    }
    board
}

/// Four or five stones near the centre that favour neither side. From an empty board, black wins.
pub fn level_opening(seed: u64) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let margin = (Board::STANDARD_SIZE - OPENING_SIDE) / 2;
    loop {
        let board = random_opening(random.random_range(4..=5), Point::new(margin, margin), &mut random);
        if analyse(&board, mover(&board), JUDGING_NODES).is_some_and(|analysis| analysis.score.abs() <= LEVEL_SCORE) {
            return board;
        }
    }
}

/// Plays on with black's and white's node budgets from the game; `None` is a draw.
pub fn winner(mut board: Board, players: [Opponent; 2], seed: u64) -> Option<Opponent> {
    while !is_finished(&board) {
        let stone = mover(&board);
        let opponent = players[stone as usize];
        let turn = Turn { board: board.clone(), stone, opponent, seed: seed << 8 | board.stones().len() as u64 };
        play(&mut board, choose_move(&turn, opponent.node_budget(), &|| false)?);
    }
    board.winning_line().map(|_| players[mover(&board).other() as usize])
}
