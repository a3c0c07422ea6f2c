//! What the dealer or the solver has shown about one position.

use serde::{Deserialize, Serialize};

use super::event::Outlook;
use crate::rules::board::{Board, Pair, Shift, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Knowledge {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<Pair>>,
    /// Why there is no solution. It is not stored, because only a solution can be checked.
    #[serde(skip)]
    doubt: Option<Outlook>,
}

impl Knowledge {
    pub fn of(solution: Option<Vec<Pair>>) -> Knowledge {
        Knowledge { solution, doubt: None }
    }

    /// `None` until the solver has looked.
    pub fn outlook(&self) -> Option<Outlook> {
        self.solution.as_ref().map(|_| Outlook::Winnable).or(self.doubt)
    }

    /// What still holds once `pair` is gone and `board` is what remains.
    pub fn after(&self, [a, b]: Pair, board: &Board, shift: Shift) -> Knowledge {
        let rest = self.solution.clone().and_then(|mut rest| {
            rest.remove(rest.iter().position(|&pair| pair == [a, b] || pair == [b, a])?);
            Some(rest)
        });
        // A pair taken ahead of its turn often leaves the rest of the solution intact.
        Knowledge { solution: rest, doubt: self.doubt.filter(|&doubt| doubt == Outlook::Lost) }.checked(board, shift)
    }

    /// As [`Knowledge::after`] a bomb, which can save a board that was lost.
    pub fn after_bomb(&self, pair: Pair, board: &Board, shift: Shift) -> Knowledge {
        Knowledge::of(self.after(pair, board, shift).solution)
    }

    /// Without a solution that does not clear `board`.
    pub fn checked(self, board: &Board, shift: Shift) -> Knowledge {
        Knowledge { solution: self.solution.filter(|solution| board.is_cleared_by(solution, shift)), ..self }
    }
}

impl From<Verdict> for Knowledge {
    fn from(verdict: Verdict) -> Knowledge {
        match verdict {
            Verdict::Winnable(solution) => Knowledge::of(Some(solution)),
            Verdict::Lost => Knowledge { solution: None, doubt: Some(Outlook::Lost) },
            Verdict::Unknown => Knowledge { solution: None, doubt: Some(Outlook::Unsure) },
        }
    }
}
