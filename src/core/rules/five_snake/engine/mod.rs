//! The Gomoku engine. `docs/gomoku-engine.md` explains how it works.
//!
//! From the bottom up: a [`shape`] is what a stone would make along one line, a [`pattern`] joins a
//! cell's four shapes, a [`position`] keeps every cell's patterns up to date, and [`search`](mod@search)
//! looks ahead through positions, with [`tactics`] for what is forced and the [`model`] for what is not.

mod cell;
mod lines;
mod model;
mod moves;
mod noise;
mod pattern;
mod position;
mod score;
mod search;
mod selectivity;
mod shape;
mod table;
mod tactics;
pub mod training;

pub use noise::Noise;
pub use pattern::Threat;
pub use position::Position;
pub use search::search;
pub use table::TranspositionTable;
