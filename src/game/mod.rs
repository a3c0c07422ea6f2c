//! The one engine behind every tile mode: commands go in, events come out.

mod clock;
mod event;
mod help;
mod history;
mod level;
mod luck;
mod mode;
mod moves;
mod pieces;
mod setup;
mod state;
mod validate;

#[cfg(feature = "internals")]
pub use event::Hint;
pub use event::{Command, Ending, Event, Match, Outlook, Refusal};
pub use history::Step;
pub use luck::Luck;
pub use mode::{Difficulty, JOURNEY_LEVELS, Mode};
pub use pieces::{Piece, Pieces, Presence};
pub use setup::{SHISEN_SHO, Setup, Source};
pub use state::{Game, Phase};
