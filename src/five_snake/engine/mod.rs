//! The Gomoku engine. `docs/gomoku-engine.md` explains how it works.
//!
//! From the bottom up: a [`shape`] is what a stone would make along one line, a [`pattern`] joins a
//! cell's four shapes, a [`position`] keeps every cell's patterns up to date, and [`search`](mod@search)
//! looks ahead through positions, with [`tactics`] for what is forced and the [`model`] for what is not.

mod cell;
#[cfg(feature = "internals")]
mod lesson;
mod lines;
mod model;
mod moves;
mod pattern;
mod position;
mod score;
mod search;
mod selectivity;
mod shape;
mod table;
mod tactics;

pub use pattern::Threat;
pub use position::Position;
pub use score::Blur;
pub use search::{Analysis, search};
pub use table::Memory;

use super::board::{Board, Stone};

/// What the benchmark needs in order to fit a new model.
#[cfg(feature = "internals")]
pub mod training {
    pub use super::lesson::Lesson;
    pub use super::model::{FEATURES, Model, SCORE_PER_LOGIT, UNITS};
}

/// Searches `nodes` positions at full strength for `stone`'s best move; `None` on a full board.
pub fn analyse(board: &Board, stone: Stone, nodes: u64) -> Option<Analysis> {
    search(&mut Memory::for_nodes(nodes), board, stone, Blur::new(0, 0), nodes, &|| false)
}
