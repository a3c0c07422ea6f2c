//! Boards, links, shifts, the dealer and the solver.

mod cell;
mod code;
mod dealer;
mod digest;
mod drawing;
mod example;
mod face;
mod field;
mod grid;
mod layout;
mod link;
mod map;
mod mark;
mod moves;
mod named;
mod occupancy;
mod random;
mod removal_order;
mod run;
mod shape;
mod shift;
mod size;
mod sketch;
mod solver;
mod text;

pub use cell::{Cell, Pair};
pub use code::{CodeError, DealCode};
pub use dealer::{Deal, deal, deal_from_seed, face_count, shuffle};
pub use digest::digest;
pub use drawing::{Drawing, OWN_MAP_HEADING};
pub use face::{Face, MAX_FACES};
pub use grid::{Board, Slide};
pub use layout::Layout;
pub use link::Link;
pub use map::Map;
pub use mark::{Mark, Spot};
pub use random::Random;
pub use shape::Shape;
pub use shift::Shift;
pub use size::{MAX_COLUMNS, MAX_ROWS, MIN_SIDE, Size, SizeError};
pub use sketch::Sketch;
pub use solver::{Verdict, solve};
pub use text::{MAX_TEXT_BYTES, TextError, TextFault, with_new_rows};
#[cfg(feature = "internals")]
pub use {link::Point, shape::Flaw, shift::UnknownShift};
