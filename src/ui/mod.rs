//! The window's side of the program: Qt's start, the QObjects, and the words for what happens in Rust.

mod bridges;
pub mod convert;
mod follow;
mod import;
mod language;
pub mod live_session;
mod media_keys;
mod platform;
mod relocations;
mod roles;
mod window;
mod words;

pub use live_session::Launch;
pub use platform::clipboard_text;
pub use window::{open_window, start_qt};
