//! Boards, links, shifts, the dealer and the solver.

mod cell;
mod code;
mod dealer;
mod drawing;
mod example;
mod face;
mod grid;
mod layout;
mod link;
mod map;
mod moves;
mod named;
mod occupancy;
mod random;
mod run;
mod shape;
mod shift;
mod size;
mod solver;
mod text;

pub use cell::{Cell, Pair};
pub use code::{CodeError, DealCode};
pub use dealer::{Deal, deal, face_count, shuffle};
pub use drawing::Drawing;
pub use face::{Face, MAX_FACES};
pub use grid::{Board, Slide};
pub use layout::Layout;
pub use link::Link;
pub use map::Map;
pub use random::Random;
pub use shape::Shape;
pub use shift::Shift;
pub use size::{MAX_COLUMNS, MAX_ROWS, MIN_SIDE, Size, SizeError};
pub use solver::{Verdict, solve};
pub use text::{MAX_TEXT_BYTES, TextError, TextFault};
#[cfg(feature = "internals")]
pub use {link::Point, shift::UnknownShift};
