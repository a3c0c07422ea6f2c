//! Lianliankan (连连看). The crate is a program: [`run`] is its whole Rust interface.

// Most of the rules are reached only through the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "sound")]
mod audio;
mod cli;
mod five_snake;
mod tiles;

pub use cli::run;

/// The modules, opened to this package's own tests and benchmarks.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "sound")]
    pub mod audio {
        pub use crate::audio::*;
    }
    pub mod five_snake {
        pub use crate::five_snake::*;
    }
    pub mod tiles {
        pub use crate::tiles::*;
    }
}
