//! The one engine behind every tile mode.

mod attacks;
mod attempt;
mod challenge;
mod clock;
mod combo;
mod event;
mod help;
mod history;
mod knowledge;
mod level;
mod line;
mod luck;
mod matching;
mod mode;
mod moves;
mod prop;
mod prop_actions;
mod record;
mod setup;
mod state;
mod stored_history;
mod tour;
mod validate;

pub use challenge::Challenge;
pub use combo::COMBO_WINDOW_MS;
#[cfg(feature = "internals")]
pub use event::Hint;
pub use event::{Command, Ending, Event, Outlook, Refusal};
pub use luck::Luck;
pub use mode::{Difficulty, FOG_MS, JOURNEY_LEVELS, MOST_STARS, TileMode};
pub use moves::Move;
pub use prop::{Attack, Prop};
pub use record::Record;
#[cfg(feature = "internals")]
pub use record::{Action, Entry};
pub use setup::{SHISEN_SHO, Setup, Source};
pub use state::{Phase, TileGame};
pub use tour::suits_classic;
pub use validate::StoredTileGame;
