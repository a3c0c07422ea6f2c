//! Lianliankan (连连看). The crate is a program: [`run`] is its whole Rust interface.

mod cli;
#[cfg(feature = "gui")]
mod desktop;
#[cfg(feature = "gui")]
mod ui;

pub use cli::run;

/// What the window tests need to start the real window. It is no interface for others.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod internals {
    pub use crate::ui::{clipboard_text, convert, live_session, start_qt};
}
