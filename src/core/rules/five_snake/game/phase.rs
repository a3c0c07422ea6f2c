//! The stages that a game passes through.

use serde::{Deserialize, Serialize};

use crate::rules::five_snake::board::{Board, Stone};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The game waits for the player's stone.
    PlayerTurn,
    /// The game waits for the opponent's stone.
    OpponentTurn,
    /// The winning line is on show; proceeding starts Snake.
    GomokuWon,
    /// The full board is on show; proceeding replays the round.
    GomokuDrawn,
    /// The snake lies still until the player first steers it.
    Ready,
    /// The snake goes on after a pause once this many more ticks have passed.
    Countdown(u8),
    /// The snake takes a step at each tick.
    Running,
    /// The snake has eaten; proceeding starts the next round.
    RoundWon,
    /// The game has ended.
    Over(Ending),
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    GomokuLost,
    HitWall,
    HitObstacle,
    HitItself,
    /// No place is left for food, so the player has won.
    CourseCleared,
}

impl Phase {
    /// The phase of Gomoku on a board where black began and the sides took turns.
    pub(super) fn of_gomoku(board: &Board) -> Self {
        let has_won = board.winning_line().is_some();
        match board.stones().last() {
            Some((_, Stone::Black)) if has_won => Self::GomokuWon,
            Some((_, Stone::White)) if has_won => Self::Over(Ending::GomokuLost),
            _ if board.is_full() => Self::GomokuDrawn,
            Some((_, Stone::Black)) => Self::OpponentTurn,
            Some((_, Stone::White)) | None => Self::PlayerTurn,
        }
    }

    /// Whether the scene is the Gomoku board rather than the snake's course.
    pub fn is_gomoku(self) -> bool {
        matches!(
            self,
            Self::PlayerTurn
                | Self::OpponentTurn
                | Self::GomokuWon
                | Self::GomokuDrawn
                | Self::Over(Ending::GomokuLost)
        )
    }
}
