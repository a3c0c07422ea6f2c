//! A run of positions with only matches between them. No match revives a lost board, so its winnable positions all
//! come before its lost ones, and bisection finds the border.

use std::ops::Range;

use crate::rules::board::{Board, Pair, Shift, Solver, Verdict};
use crate::rules::tile_game::Outlook;

/// The solver's first budget for a position. It doubles whenever that decides nothing more.
const FIRST_NODES: u64 = 1000;

pub(super) struct Stretch {
    /// The indices of its positions, where the dealt board has 0.
    pub positions: Range<usize>,
    /// The positions between those that are proved winnable and those that are proved lost.
    pub undecided: Range<usize>,
    /// A solution of the last position that is proved winnable.
    pub solution: Option<Vec<Pair>>,
    nodes: u64,
}

impl Stretch {
    pub fn new(positions: Range<usize>) -> Stretch {
        Stretch { undecided: positions.clone(), positions, solution: None, nodes: FIRST_NODES }
    }

    pub fn outlook(&self, position: usize) -> Outlook {
        if position < self.undecided.start {
            Outlook::Winnable
        } else if position >= self.undecided.end {
            Outlook::Lost
        } else {
            Outlook::Unsure
        }
    }

    /// The first position that is proved lost.
    pub fn first_lost(&self) -> Option<usize> {
        self.positions.contains(&self.undecided.end).then_some(self.undecided.end)
    }

    /// Decides positions until none is left, a position would need more than `most_nodes`, or `should_stop` says so.
    pub fn narrow(&mut self, boards: &[Board], shift: Shift, most_nodes: u64, should_stop: &dyn Fn() -> bool) {
        let mut solver = Solver::new(&boards[self.positions.start], shift);
        while !self.undecided.is_empty() && self.nodes <= most_nodes && !should_stop() {
            let first = self.undecided.start;
            let last = self.undecided.end - 1;
            // The positions that are hard to decide lie around the border, so after the middle come the two ends.
            let mut candidates = vec![first.midpoint(last)];
            candidates.extend([last, first].into_iter().filter(|&end| end != first.midpoint(last)));
            let has_gained = candidates.into_iter().any(|position| {
                let verdict = solver.solve(&boards[position], self.nodes, should_stop);
                self.learn(position, verdict)
            });
            if !has_gained {
                self.nodes = self.nodes.saturating_mul(2);
            }
        }
    }

    /// Returns whether the verdict has decided the position.
    fn learn(&mut self, position: usize, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Winnable(solution) => {
                self.undecided.start = position + 1;
                self.solution = Some(solution);
            }
            Verdict::Lost => self.undecided.end = position,
            Verdict::Unknown => return false,
        }
        true
    }
}
