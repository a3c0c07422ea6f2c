//! The QObjects that QML sees, one a file. Each shows a part of the session and forwards commands to it.

mod app;
mod board_model;
mod browser;
mod catalogue;
mod clock;
mod convert;
mod desktop;
mod desktop_dialog;
mod five_snake;
mod game;
mod hall_of_fame;
mod hub;
mod import;
mod keymap;
mod notices;
mod pictures;
mod platform;
#[cfg(feature = "internals")]
mod probe;
mod progress;
mod roles;
mod settings;
mod snake;
mod sound;
mod window;
mod words;

#[cfg(feature = "internals")]
pub use probe::run_quick_tests;
pub use window::{Launch, open_window};
