//! Whether a board can still be cleared.

mod budget;
mod jam;
mod lost;
mod order;
mod search;
mod unshifted;
mod verdict;

use super::grid::Board;
use super::shift::Shift;
use budget::Budget;
use search::Search;
pub use verdict::Verdict;

/// Searches until it has a proof, has visited `max_nodes` positions, or `should_stop` says so.
///
/// The same board, shift and `max_nodes` always give the same answer, unless the search is stopped.
pub fn solve(board: &Board, shift: Shift, max_nodes: u64, should_stop: &dyn Fn() -> bool) -> Verdict {
    Search::new(board, board.field().allowed(shift), Budget::new(max_nodes, should_stop)).run()
}
