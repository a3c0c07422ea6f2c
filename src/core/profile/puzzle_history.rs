//! The player's first tries at the puzzles that the game chose, and the rating that follows from them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::puzzle::{Grade, PuzzleCode, Rating};
use crate::storage::{Damage, Document, Place, salvage};

/// This many tries are kept, for the chart, and so that each moves the rating once however often it is reported.
const RECENT_TRIES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleHistory {
    pub rating: Rating,
    pub tried: u32,
    pub solved: u32,
    /// The latest first tries, from oldest to newest.
    recent: Vec<FirstTry>,
    /// The latest puzzles that were opened by their codes, as another window can do while a first try is under way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    practised: Vec<PuzzleCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub code: PuzzleCode,
    pub solved: bool,
    pub before: Rating,
    pub after: Rating,
}

impl Document for PuzzleHistory {
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<PuzzleHistory, Damage> {
        salvage(stored, lost)
    }
}

impl PuzzleHistory {
    pub fn recent(&self) -> &[FirstTry] {
        &self.recent
    }

    pub fn first_try_at(&self, code: PuzzleCode) -> Option<FirstTry> {
        self.recent.iter().find(|first_try| first_try.code == code).copied()
    }

    /// The rating that a first try at this grade would lead to.
    pub fn rating_after(&self, grade: Grade, is_solved: bool) -> Rating {
        self.rating.after(grade, is_solved, self.tried)
    }

    pub fn note_practised(&mut self, code: PuzzleCode) {
        if !self.practised.contains(&code) {
            self.practised.push(code);
            self.practised.drain(..self.practised.len().saturating_sub(RECENT_TRIES));
        }
    }

    /// Notes a try, unless the puzzle has had one. A puzzle that has been practised is a miss.
    pub fn note_try(&mut self, code: PuzzleCode, is_solved: bool) {
        if self.first_try_at(code).is_some() {
            return;
        }
        let is_solved = is_solved && !self.practised.contains(&code);
        let after = self.rating_after(code.grade, is_solved);
        self.recent.push(FirstTry { code, solved: is_solved, before: self.rating, after });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_TRIES));
        self.rating = after;
        self.tried = self.tried.saturating_add(1);
        self.solved = self.solved.saturating_add(is_solved.into());
    }
}
