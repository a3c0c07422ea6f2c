//! Stores a game's board as its moves, black first. Reading replays the moves, so only a legal board can be read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::Point;

pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.stones().iter().map(|(point, _)| point))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let moves = Vec::<Point>::deserialize(deserializer)?;
    let mut board = Board::default();
    for (point, stone) in moves.into_iter().zip(Stone::BOTH.into_iter().cycle()) {
        if board.winning_line().is_some() {
            return Err(Error::custom("a move follows the winning one"));
        }
        board.place(point, stone).map_err(Error::custom)?;
    }
    Ok(board)
}
