//! The tile game for one player, in all its modes.

mod solo;
mod starting;

pub use starting::{TileStart, modes, saved_game};
