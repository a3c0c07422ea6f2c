//! What the dealer or the solver has shown about one position.

use super::event::Outlook;
use crate::rules::board::{Board, Pair, Shift, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Knowledge {
    pub solution: Option<Vec<Pair>>,
    /// The solver's verdict when it found no solution. It is not stored, because only a solution can be checked.
    failure: Option<Outlook>,
}

impl Knowledge {
    pub fn of(solution: Option<Vec<Pair>>) -> Knowledge {
        Knowledge { solution, failure: None }
    }

    /// Whether the position can be won, or `None` until the solver has looked at it.
    pub fn outlook(&self) -> Option<Outlook> {
        if self.solution.is_some() { Some(Outlook::Winnable) } else { self.failure }
    }

    /// Returns what still holds once `pair` is gone and `board` is what remains.
    pub fn after_match(&self, pair: Pair, board: &Board, shift: Shift) -> Knowledge {
        // A pair taken ahead of its turn often leaves the rest of the solution intact.
        let solution = self.solution_without(pair);
        // No match can save a board that is lost.
        let failure = if self.failure == Some(Outlook::Lost) { self.failure } else { None };
        Knowledge { solution, failure }.checked(board, shift)
    }

    /// Like [`Knowledge::after_match`], except that a bomb can save a board that was lost.
    pub fn after_bomb(&self, pair: Pair, board: &Board, shift: Shift) -> Knowledge {
        Knowledge::of(self.solution_without(pair)).checked(board, shift)
    }

    /// Drops the solution if it does not clear `board`.
    pub fn checked(self, board: &Board, shift: Shift) -> Knowledge {
        Knowledge { solution: self.solution.filter(|solution| board.is_cleared_by(solution, shift)), ..self }
    }

    fn solution_without(&self, [a, b]: Pair) -> Option<Vec<Pair>> {
        let mut solution = self.solution.clone()?;
        let index = solution.iter().position(|&pair| pair == [a, b] || pair == [b, a])?;
        solution.remove(index);
        Some(solution)
    }
}

impl From<Verdict> for Knowledge {
    fn from(verdict: Verdict) -> Knowledge {
        match verdict {
            Verdict::Winnable(solution) => Knowledge::of(Some(solution)),
            Verdict::Lost => Knowledge { solution: None, failure: Some(Outlook::Lost) },
            Verdict::Unknown => Knowledge { solution: None, failure: Some(Outlook::Unsure) },
        }
    }
}
