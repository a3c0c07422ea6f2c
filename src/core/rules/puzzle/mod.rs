//! Puzzles: small boards on which most ways of playing fail, and the rating that picks their grade.

mod code;
mod grade;
mod maker;
mod rating;
mod tree;

pub use code::{PuzzleCode, PuzzleCodeError};
pub use grade::Grade;
pub use maker::{MOST_TILES, Puzzle};
pub use rating::Rating;
