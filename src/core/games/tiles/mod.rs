//! The tile game for one player, in all its modes.

mod document;
mod solo;
mod starting;

pub use starting::{TileStart, attempt_of_saved_game, modes, saved_game};
