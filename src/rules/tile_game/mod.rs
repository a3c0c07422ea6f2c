//! The one engine behind every tile mode.

mod clock;
mod event;
mod formats;
mod help;
mod history;
mod knowledge;
mod level;
mod luck;
mod matching;
mod mode;
mod moves;
mod setup;
mod state;
mod validate;

#[cfg(feature = "internals")]
pub use event::Hint;
pub use event::{Command, Ending, Event, Outlook, Refusal};
pub use luck::Luck;
pub use mode::{Difficulty, JOURNEY_LEVELS, TileMode};
pub use moves::Move;
pub use setup::{SHISEN_SHO, Setup, Source};
pub use state::{Phase, TileGame};
