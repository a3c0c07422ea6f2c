//! The puzzles as they are played: one at a time, while the next is being made.

mod controller;
mod preview;
mod supply;

pub use controller::{MODE, PuzzleStart, Puzzles};
pub use preview::Preview;
