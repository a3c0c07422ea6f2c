//! The one rule that decides whether a result counts. The top tens, best times, stars and Duel's wins all ask it.
//!
//! An attempt opens when a game shows a board that no game has shown before. It keeps all the help and time that the
//! board has had, and it is stored apart from the game, so that no Load, restart or second window can take any back.
//! A result counts if its game is that attempt, and has come at least as far.

mod attempts;
mod state;

pub use attempts::Attempts;
pub use state::{AttemptState, HelpCost, Showing, Unranked};
