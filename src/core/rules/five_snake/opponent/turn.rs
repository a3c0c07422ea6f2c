//! A request for an opponent's move.

use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::setup::Opponent;

/// All that an opponent needs in order to move. It owns its board, so it can go to another thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub board: Board,
    /// The colour to move.
    pub stone: Stone,
    pub opponent: Opponent,
    /// The seed that decides between moves which look much alike.
    pub seed: u64,
}
