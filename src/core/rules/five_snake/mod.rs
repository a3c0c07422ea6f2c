//! Five & Snake: Gomoku against the computer, then Snake among its stones.
//!
//! A [`FiveSnakeGame`] takes [`Command`]s and answers with [`Event`]s. It never waits, and searches only for a hint:
//!
//! - While [`FiveSnakeGame::opponent_turn`] gives a [`Turn`], the caller passes it to [`choose_move`], on any
//!   thread, and sends the result back as [`Command::Answer`].
//! - While [`FiveSnakeGame::tick_interval`] gives a time, the caller sends [`Command::Tick`] after that long.

mod board;
mod engine;
mod game;
mod opponent;
mod point;
mod random;
mod setup;
mod snake;

pub use board::{Board, BoardError, Stone};
pub use engine::TranspositionTable;
pub use game::{Command, Ending, Event, FiveSnakeGame, Phase};
pub use opponent::{Turn, choose_move, choose_move_with};
pub use point::{Heading, Point};
pub use setup::{Opponent, Setup, Speed, Variant};
pub use {engine::training, game::InvalidGame};
