//! Lianliankan (连连看). The crate is a program: [`run`] is its whole Rust interface.

// Most of the rules are reached only through the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "sound")]
mod audio;
#[cfg(feature = "gui")]
mod bridge;
mod cli;
#[cfg(feature = "gui")]
mod desktop;
mod five_snake;
mod game;
mod keys;
mod records;
#[cfg(feature = "sound")]
mod session;
mod store;
mod tiles;

pub use cli::run;

/// The modules, opened to this package's own tests and benchmarks.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => {
            $(pub mod $module {
                pub use crate::$module::*;
            })*
        };
    }

    open!(five_snake, game, keys, records, store, tiles);
    #[cfg(feature = "sound")]
    open!(audio, session);
    #[cfg(feature = "gui")]
    open!(bridge);
}
