//! A Duel's room, between its rules and the network: the host writes the log, and the guests follow it.

mod guest;
mod host;
mod patience;
mod role;
mod table;
mod unattended;
mod visitor;

pub use guest::Invitation;
pub use role::Room;
pub use table::{COUNTDOWN_MS, News, Race};
pub use unattended::Unattended;
