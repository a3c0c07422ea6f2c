//! The Gomoku engine. `docs/gomoku-engine.md` explains how it works.
//!
//! From the bottom up: a [`shape`] is what a stone would make along one line, a [`pattern`] joins a
//! cell's four shapes, a [`position`] keeps every cell's patterns up to date, and [`search`](mod@search)
//! looks ahead through positions, with [`tactics`] for what is forced.

mod cell;
mod lines;
mod moves;
mod pattern;
mod position;
mod score;
mod search;
mod shape;
mod table;
mod tactics;
mod weights;

pub use pattern::Threat;
pub use position::Position;
pub use score::Blur;
pub use search::{Analysis, search};
pub use table::Memory;

use super::board::{Board, Stone};

/// Searches `nodes` positions at full strength for `stone`'s best move; `None` on a full board.
pub fn analyse(board: &Board, stone: Stone, nodes: u64) -> Option<Analysis> {
    search(&mut Memory::for_nodes(nodes), board, stone, Blur::new(0, 0), nodes, &|| false)
}
