//! The tile game for one player, in all its modes.

mod document;
mod ranking;
mod solo;
mod starting;

pub use starting::{TileStart, modes, saved_game};
