//! The moves, which are all that ever changes a dealt board.

use serde::{Deserialize, Serialize};

use crate::rules::board::{Board, Pair, Shift, Slide};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Match(Pair),
    Bomb(Pair),
    /// A shuffle, with the board that it gave.
    Shuffle(Box<Board>),
    /// An attack, with the board that it left. A race is stored as its own log, so no file holds this.
    #[serde(skip)]
    Attack(Box<Board>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedMove {
    #[serde(flatten)]
    pub made: Move,
    /// What the score holds for this move, or what Redo gives back for it.
    #[serde(default)]
    pub points: u32,
    /// The time that had been spent on the board. A move of an earlier release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ms: Option<u64>,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("no line joins the two tiles")]
    NoLine,
    #[error("the two tiles are not equal")]
    NotTwins,
    #[error("the shuffled board has other tiles")]
    OtherTiles,
    #[error("there is no match to undo")]
    NothingToUndo,
    #[error("there is no match to redo")]
    NothingToRedo,
    #[error("there are more moves than a board can have")]
    TooMany,
}

impl Move {
    /// Makes the move and returns the tiles that slid. A move that is not legal leaves the board as it is.
    pub fn make(&self, board: &mut Board, shift: Shift) -> Result<Vec<Slide>, IllegalMove> {
        match self {
            Move::Match(pair) if !board.is_removable(*pair) => Err(IllegalMove::NoLine),
            Move::Bomb(pair) if !board.are_twins(*pair) => Err(IllegalMove::NotTwins),
            Move::Match(pair) | Move::Bomb(pair) => Ok(board.remove(*pair, shift)),
            Move::Shuffle(shuffled)
                if shuffled.size() != board.size() || shuffled.tile_count() != board.tile_count() =>
            {
                Err(IllegalMove::OtherTiles)
            }
            Move::Shuffle(shuffled) if shuffled.has_obstacles() && !board.has_obstacles() => {
                Err(IllegalMove::OtherTiles)
            }
            Move::Shuffle(after) | Move::Attack(after) => {
                board.clone_from(after);
                Ok(Vec::new())
            }
        }
    }

    /// The two tiles that the move removes.
    pub fn pair(&self) -> Option<Pair> {
        match self {
            Move::Match(pair) | Move::Bomb(pair) => Some(*pair),
            Move::Shuffle(_) | Move::Attack(_) => None,
        }
    }

    pub(super) fn is_shuffle(&self) -> bool {
        matches!(self, Move::Shuffle(_))
    }
}
