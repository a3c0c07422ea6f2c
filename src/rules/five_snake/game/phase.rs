//! The stages that a game passes through.

use serde::{Deserialize, Serialize};

use crate::rules::five_snake::board::{Board, Stone};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The player's stone.
    PlayerTurn,
    /// The opponent's answer.
    OpponentTurn,
    /// The winning line is on show; proceeding starts Snake.
    GomokuWon,
    /// The full board is on show; proceeding replays the round.
    GomokuDrawn,
    /// The first steer.
    Ready,
    /// This many ticks, before the snake goes on after a pause.
    Countdown(u8),
    /// The snake's next step.
    Running,
    /// The snake has eaten; proceeding starts the next round.
    RoundWon,
    /// Nothing more.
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
