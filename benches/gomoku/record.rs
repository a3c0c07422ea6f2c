//! Games of the engine against itself, from which the model learns.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use lianliankan_core::rules::five_snake::training::analyse;
use lianliankan_core::rules::five_snake::{Board, Opponent, Point, Turn, choose_move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::play::is_finished;
use crate::openings::{OPENING_SIDE, balanced_opening, mover, play, random_opening};

/// A longer game is nearly always a draw, and teaches little more.
const MAX_STONES: usize = 120;
/// Some early moves are Casual's, because a search meets poor positions as well as good ones.
const MISTAKE_CHANCE: f64 = 0.1;
const STONES_WITH_MISTAKES: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub opening: Vec<Point>,
    pub moves: Vec<Move>,
    /// Whether the last move made a five.
    pub is_won: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Move {
    pub played: Point,
    pub best: Point,
    pub score: i32,
}

pub fn game(seed: u64, nodes: u64) -> Record {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = if random.random_bool(0.6) {
        balanced_opening(random.random())
    } else {
        let x = random.random_range(0..=Board::STANDARD_SIZE - OPENING_SIDE);
        let y = random.random_range(0..=Board::STANDARD_SIZE - OPENING_SIDE);
        random_opening(random.random_range(1..=6), Point::new(x, y), &mut random)
    };
    let opening = board.stones().iter().map(|&(point, _)| point).collect();
    let mut moves = Vec::new();
    while !is_finished(&board) && board.stones().len() < MAX_STONES {
        let stone = mover(&board);
        let analysis = analyse(&board, stone, nodes).expect("there is room");
        let makes_mistake = board.stones().len() < STONES_WITH_MISTAKES && random.random_bool(MISTAKE_CHANCE);
        let played = if makes_mistake {
            let turn = Turn { board: board.clone(), stone, opponent: Opponent::Casual, seed: random.random() };
            choose_move(&turn, turn.opponent.node_budget(), &|| false).unwrap_or(analysis.best)
        } else {
            analysis.best
        };
        play(&mut board, played);
        moves.push(Move { played, best: analysis.best, score: analysis.score });
    }
    Record { opening, moves, is_won: board.winning_line().is_some() }
}

pub fn read(files: &[PathBuf]) -> Result<Vec<Record>, Box<dyn Error>> {
    let mut records = Vec::new();
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            records.push(serde_json::from_str(line)?);
        }
    }
    Ok(records)
}
