//! Rooms on the local network: messages, connections and discovery, each on threads of its own. It holds no rule.

mod discovery;
mod door;
mod guard;
mod link;
mod message;
mod trouble;

pub use discovery::{Announcement, FoundRoom, Scout};
pub use door::{Door, PORT};
pub use link::Link;
pub use message::{Break, FromGuest, FromHost, Hello, Progress};
pub use message::{encode, read_message};
pub use trouble::Trouble;
