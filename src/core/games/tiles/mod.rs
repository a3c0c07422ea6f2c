//! The tile game for one player, in all its modes.

mod document;
mod solo;
mod starting;

pub(super) use solo::{change_by, close_long_record};
pub use starting::{TileStart, attempt_of_saved_game, modes, saved_game};
