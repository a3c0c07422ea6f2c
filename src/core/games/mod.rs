//! The games as they are played: one [`Controller`] for each kind, between its rules and the session.

mod context;
mod controller;
mod environment;
pub mod five_snake;
pub mod lesson;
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
pub use room_input::{AccessInput, RoomInput};
pub use seat::{Attention, Piece, Presence, Seat, SeatInput};
pub use tiles::{attempt_of_saved_game, saved_game};

/// Lists every mode but the lesson, which only the window has. The first is the one that a new player gets.
pub fn modes() -> Vec<Mode> {
    tiles::modes().chain([room::DUEL, room::TOGETHER, five_snake::MODE]).collect()
}
