//! The games as they are played: one [`Controller`] for each kind, between its rules and the session.

mod challenge;
mod context;
mod controller;
mod environment;
pub mod five_snake;
pub mod lesson;
pub mod puzzles;
pub mod review;
mod review_input;
pub mod room;
mod room_input;
mod search;
mod seat;
pub mod tiles;

pub use crate::rules::ranking::{AttemptState, HelpCost, Showing, Unranked};
pub use context::Context;
pub use controller::{
    AUTOSAVE_MS, Change, Controller, DefaultStart, Game, GameStatus, Input, Mode, PausePolicy, Start,
};
pub use environment::Environment;
pub use environment::fresh_id;
pub use review_input::ReviewInput;
pub use room_input::{AccessInput, RoomInput};
pub use seat::{Attention, Cover, Piece, Presence, Seat, SeatInput};
pub use tiles::{attempt_of_saved_game, saved_game};

/// Lists the modes that can be chosen by name. The first is the one that a new player gets.
pub fn modes() -> Vec<Mode> {
    tiles::modes().chain([puzzles::MODE, room::DUEL, room::TOGETHER, five_snake::MODE]).collect()
}

/// The modes that only the window has, and that store nothing.
pub const WINDOW_ONLY_MODES: [Mode; 2] = [lesson::MODE, review::MODE];
