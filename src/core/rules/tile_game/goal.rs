//! Whether a level is won or has failed, under the goals of the Journey's trails.

use super::state::TileGame;
use crate::rules::board::{Board, Cell, Pair};
use crate::rules::trail::{Goal, put_rescue_first};

impl TileGame {
    pub fn goal(&self) -> Goal {
        self.setup.goal()
    }

    /// The cells of the tiles to rescue, whether or not they have gone.
    pub fn marked_cells(&self) -> &[Cell] {
        self.setup.trail_level().map_or(&[], |level| &level.design.marked)
    }

    pub fn marked_left(&self) -> usize {
        self.marked_cells().iter().filter(|&&cell| self.board().face(cell).is_some()).count()
    }

    /// The matches that a Rescue still allows.
    pub fn matches_left(&self) -> Option<usize> {
        let Goal::Rescue(matches) = self.goal() else { return None };
        Some((matches as usize).saturating_sub(self.match_count()))
    }

    pub fn has_met_goal(&self) -> bool {
        match self.goal() {
            Goal::Clear => self.board().is_cleared(),
            Goal::Rescue(_) => self.marked_left() == 0,
            Goal::Chain(length) => self.board().is_cleared() && self.combo.longest() >= length,
        }
    }

    /// Whether too few matches remain for the goal.
    pub(super) fn has_missed_goal(&self) -> bool {
        match self.goal() {
            Goal::Clear => false,
            Goal::Rescue(_) => self.matches_left() < Some(self.marked_left().div_ceil(2)),
            Goal::Chain(length) => {
                self.combo.longest().max(self.combo.length().saturating_add(self.pairs_left() as u32)) < length
            }
        }
    }

    /// Puts a solution of `board` in the order in which hints should follow it.
    pub(super) fn in_order_of_goal(&self, board: &Board, mut solution: Vec<Pair>) -> Vec<Pair> {
        if matches!(self.goal(), Goal::Rescue(_)) {
            put_rescue_first(board, &mut solution, self.marked_cells());
        }
        solution
    }
}
