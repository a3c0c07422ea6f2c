//! The window's side of the program: Qt's start, the QObjects, and the words for what happens in Rust.

mod bridges;
mod convert;
mod follow;
mod import;
mod language;
mod live_session;
mod media_keys;
mod platform;
mod roles;
mod window;
mod words;

#[cfg(feature = "internals")]
pub use bridges::run_quick_tests;
pub use window::{Launch, open_window};
