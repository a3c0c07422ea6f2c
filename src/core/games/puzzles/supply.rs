//! Makes puzzles on a thread of their own, ahead of need.

use std::time::Duration;

use crate::games::context::Context;
use crate::games::search::Search;
use crate::rules::puzzle::{Grade, Puzzle, PuzzleCode};

/// Making a puzzle takes about a second. The limit only ends a thread that has been starved for very long.
const TIME_LIMIT: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Supply {
    ready: Vec<Puzzle>,
    search: Option<Search<Option<Puzzle>>>,
}

impl Supply {
    /// A supply with the same ready puzzles.
    pub fn copy(&self) -> Supply {
        Supply { ready: self.ready.clone(), search: None }
    }

    pub fn collect(&mut self) {
        if let Some(answer) = self.search.as_ref().and_then(Search::answer) {
            self.search = None;
            self.ready.extend(answer);
        }
    }

    /// The code of a ready puzzle of this grade.
    pub fn ready_code(&self, grade: Grade) -> Option<PuzzleCode> {
        self.ready.iter().map(|puzzle| puzzle.code).find(|code| code.grade == grade)
    }

    /// Takes the puzzle if it is ready, and otherwise sees that it is being made.
    pub fn take(&mut self, code: PuzzleCode, context: &Context) -> Option<Puzzle> {
        match self.ready.iter().position(|puzzle| puzzle.code == code) {
            Some(index) => return Some(self.ready.remove(index)),
            None if self.search.is_none() => self.make(code, context),
            None => {}
        }
        None
    }

    /// Begins to make a puzzle of the first of the grades that has none ready.
    pub fn prepare(&mut self, grades: &[Grade], context: &mut Context) {
        if self.search.is_none()
            && let Some(&grade) = grades.iter().find(|&&grade| self.ready_code(grade).is_none())
        {
            self.make(PuzzleCode { grade, seed: context.fresh_seed() }, context);
        }
    }

    fn make(&mut self, code: PuzzleCode, context: &Context) {
        self.search =
            Some(Search::start(TIME_LIMIT, context.waker(), move |should_stop| Puzzle::make(code, should_stop)));
    }
}
