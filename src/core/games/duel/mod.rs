//! Duel: a race against the computer, and against people on the local network.

mod controller;
mod document;
mod record;
mod seats;
mod starting;
mod view;

pub use controller::Duel;
pub use document::StoredDuel;
pub use starting::{DuelStart, MODE};
pub use view::Stage;
