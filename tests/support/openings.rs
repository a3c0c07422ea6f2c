//! These helpers make the positions from which Gomoku opponents play each other. The `gomoku` benchmark uses them too.

use lianliankan_core::rules::five_snake::training::analyse;
use lianliankan_core::rules::five_snake::{Board, Point, Stone};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The stones of an opening lie within a square with this many points on a side.
pub const OPENING_SIDE: u8 = 7;
const JUDGING_NODES: u64 = 5_000;
/// An opening is balanced up to this score, at which the better side wins about 56% of games.
const MAX_BALANCED_SCORE: i32 = 50;

/// Returns the side whose turn it is.
pub fn mover(board: &Board) -> Stone {
    board.stones().last().map_or(Stone::Black, |&(_, stone)| stone.other())
}

pub fn play(board: &mut Board, point: Point) {
    board.place(point, mover(board)).expect("the point is vacant");
}

/// Returns a board with random stones in the square whose top left is `corner`.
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

/// Returns a board with four or five central stones that favour neither side,
/// because black would win from an empty one.
pub fn balanced_opening(seed: u64) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let margin = (Board::STANDARD_SIZE - OPENING_SIDE) / 2;
    loop {
        let board = random_opening(random.random_range(4..=5), Point::new(margin, margin), &mut random);
        if analyse(&board, mover(&board), JUDGING_NODES)
            .is_some_and(|analysis| analysis.score.abs() <= MAX_BALANCED_SCORE)
        {
            return board;
        }
    }
}
