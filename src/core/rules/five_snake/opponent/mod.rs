//! How each opponent chooses its move.

mod beginner;
mod turn;

pub use turn::Turn;

use super::engine::{Noise, TranspositionTable, search};
use super::point::Point;
use super::setup::Opponent;

impl Opponent {
    /// The number of positions that this opponent examines for one move of a game.
    pub const fn node_budget(self) -> u64 {
        match self {
            Self::Beginner => 0,
            Self::Casual => 100,
            Self::Strong => 3_000,
            Self::Master => 1_000_000,
        }
    }
}

/// The opponent's move, or `None` on a full board.
///
/// The search ends after `nodes` positions, or sooner if `should_stop` says so, and gives the best
/// move so far. However short it is, it completes a five and blocks a four. Unless it is stopped,
/// equal arguments give equal moves.
pub fn choose_move(turn: &Turn, nodes: u64, should_stop: &dyn Fn() -> bool) -> Option<Point> {
    choose_move_with(&mut TranspositionTable::for_nodes(nodes), turn, nodes, should_stop)
}

/// Works as [`choose_move`], but builds on what earlier searches have left in `table`.
pub fn choose_move_with(
    table: &mut TranspositionTable,
    turn: &Turn,
    nodes: u64,
    should_stop: &dyn Fn() -> bool,
) -> Option<Point> {
    let amplitude = match turn.opponent {
        Opponent::Beginner => return beginner::choose_move(turn),
        Opponent::Casual => 400,
        Opponent::Strong => 60,
        Opponent::Master => 4,
    };
    let noise = Noise::new(amplitude, turn.seed);
    search(table, &turn.board, turn.stone, noise, nodes, should_stop).map(|analysis| analysis.best)
}
