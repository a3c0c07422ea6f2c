//! Lianliankan (连连看). The crate is a program: [`run`] is its whole Rust interface.

// Most of the rules are reached only through the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "sound")]
mod audio;
mod cli;
#[cfg(feature = "gui")]
mod desktop;
mod events;
mod games;
mod keys;
#[cfg(feature = "sound")]
mod music;
mod net;
#[cfg(feature = "pictures")]
mod pictures;
mod profile;
mod room;
mod rules;
mod session;
mod storage;
#[cfg(feature = "gui")]
mod ui;
mod waker;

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

    open!(events, games, keys, net, profile, room, rules, session, storage, waker);
    #[cfg(feature = "pictures")]
    open!(pictures);
    #[cfg(feature = "sound")]
    open!(audio, music);
    #[cfg(feature = "gui")]
    open!(ui);
}
