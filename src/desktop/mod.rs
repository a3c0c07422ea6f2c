//! What the window needs of the system around it, apart from Qt.

mod conversation;
pub mod mpris;
pub mod packages;
pub mod portal;

pub use conversation::Conversation;
