//! Whether a board can still be cleared.

mod budget;
mod fingerprint;
mod jam;
mod lost;
mod order;
mod position;
mod search;
mod shifted;
mod unshifted;
mod verdict;

use super::cell::Cell;
use super::grid::Board;
use super::shift::Shift;
use budget::Budget;
use search::{Memory, Search};
pub use verdict::Verdict;

/// Searches until it has a proof, has visited `max_nodes` positions, or `should_stop` says so.
///
/// The same board, shift and `max_nodes` always give the same answer, unless the search is stopped.
pub fn solve(board: &Board, shift: Shift, max_nodes: u64, should_stop: &dyn Fn() -> bool) -> Verdict {
    Solver::new(board, shift).solve(board, max_nodes, should_stop)
}

/// A solver for the positions that matches lead to from one board. What it proves of one helps it with the others.
pub struct Solver {
    shift: Shift,
    memory: Memory,
}

impl Solver {
    pub fn new(start: &Board, shift: Shift) -> Self {
        let shift = start.field().allowed(shift);
        Self { shift, memory: Memory::new(start.size(), shift) }
    }

    /// Like [`solve`], for the solver's own board or a position that matches alone have led to from there.
    pub fn solve(&mut self, board: &Board, max_nodes: u64, should_stop: &dyn Fn() -> bool) -> Verdict {
        Search::new(board, self.shift, &mut self.memory, Budget::new(max_nodes, should_stop)).run()
    }
}

/// Lists tiles that no line of play can remove, as far as that shows without a search. The board must be one that a
/// match has left.
pub fn stuck_tiles(board: &Board, shift: Shift) -> Vec<Cell> {
    match board.field().allowed(shift) {
        Shift::None => unshifted::stuck_tiles(board, &[]).tiles().collect(),
        shift => jam::stuck_tiles(board, shift)
            .map_or_else(Vec::new, |stuck| board.size().cells().filter(|&cell| stuck.contains(cell)).collect()),
    }
}
