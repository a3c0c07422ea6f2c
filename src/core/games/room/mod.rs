//! Duel and Together: rounds with computer players, and with people on the home network or over the internet.

mod access;
mod boards;
mod controller;
mod document;
mod game;
mod input;
mod record;
mod starting;
mod updates;
mod view;

pub use document::StoredRoom;
pub use game::{Question, QuestionKind, RoomGame};
pub use starting::{DUEL, RoomStart, TOGETHER};
pub use view::{SeatView, Stage};
