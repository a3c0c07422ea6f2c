//! The replay and review of a board that has been played. It stores nothing, and only the window has it.

mod analyst;
mod controller;
mod file;
mod playback;
mod starting;
mod view;

pub use controller::Review;
pub use file::board_in;
pub use playback::SPEEDS;
pub use starting::{MODE, PlayFromHere, Purpose, ReviewStart};
pub use view::{Cause, Marks};
