//! The line of play that follows from a record: the moves that stand, those that Redo brings back, and what is known
//! about the positions between them.
//!
//! Between two shuffles only the last position known to be winnable keeps a solution. The matches that led there prove
//! the earlier ones.

use std::mem;

use super::knowledge::Knowledge;
use super::moves::{IllegalMove, Move, PlayedMove};
use super::record::{Action, Entry};
use crate::rules::board::{Board, Shift, Slide};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub made: Move,
    /// What the score holds for this move, or what Redo gives back for it.
    pub points: u32,
    pub ms: Option<u64>,
    /// What is known about the position after the move.
    pub knowledge: Knowledge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    dealt: Board,
    /// The board after the last move that stands.
    pub board: Board,
    /// What is known about the dealt board.
    pub first_knowledge: Knowledge,
    pub moves: Vec<Step>,
    /// The last of these is the first to come back.
    pub undone: Vec<Step>,
}

impl Step {
    pub fn of(PlayedMove { made, points, ms }: PlayedMove) -> Step {
        Step { made, points, ms, knowledge: Knowledge::default() }
    }

    pub fn played(&self) -> PlayedMove {
        PlayedMove { made: self.made.clone(), points: self.points, ms: self.ms }
    }
}

impl Line {
    pub fn new(dealt: Board, first_knowledge: Knowledge) -> Line {
        Line { board: dealt.clone(), dealt, first_knowledge, moves: Vec::new(), undone: Vec::new() }
    }

    /// What is known about the present board.
    pub fn knowledge(&self) -> &Knowledge {
        self.moves.last().map_or(&self.first_knowledge, |step| &step.knowledge)
    }

    fn knowledge_mut(&mut self) -> &mut Knowledge {
        self.moves.last_mut().map_or(&mut self.first_knowledge, |step| &mut step.knowledge)
    }

    /// Takes in knowledge about the present board.
    pub fn learn(&mut self, knowledge: Knowledge) {
        if knowledge.solution.is_some() {
            let last_shuffle = self.moves.iter().rposition(|step| step.made.is_shuffle());
            if last_shuffle.is_none() {
                self.first_knowledge = Knowledge::default();
            }
            for step in &mut self.moves[last_shuffle.unwrap_or(0)..] {
                step.knowledge = Knowledge::default();
            }
        }
        *self.knowledge_mut() = knowledge;
    }

    /// The last match that stands, which is the one that Undo takes back.
    pub fn last_match(&self) -> Option<&Step> {
        self.moves.iter().rfind(|step| !step.made.is_shuffle())
    }

    /// Follows an entry of the record, and returns the tiles that slid. `knowledge` is about the board after it.
    pub fn follow(&mut self, entry: &Entry, knowledge: Knowledge, shift: Shift) -> Result<Vec<Slide>, IllegalMove> {
        let made = match &entry.action {
            Action::Match(pair) => Move::Match(*pair),
            Action::Bomb(pair) => Move::Bomb(*pair),
            Action::Attack(board) => Move::Attack(board.clone()),
            Action::Shuffle(board) | Action::Reshuffle(board) => {
                // Of several shuffles in a row only the last stands, because Undo never stops between them.
                if self.moves.pop_if(|step| step.made.is_shuffle()).is_some() {
                    self.replay(shift)?;
                }
                Move::Shuffle(board.clone())
            }
            Action::Undo => return self.undo(entry.points, shift).map(|()| Vec::new()),
            Action::Redo => return self.redo(entry.ms, shift).map(|()| Vec::new()),
            Action::Rewind | Action::Hint | Action::AskOutlook | Action::Freeze | Action::Spend(_) => {
                return Ok(Vec::new());
            }
        };
        let slides = self.push(Step { made, points: entry.points, ms: Some(entry.ms), knowledge }, shift)?;
        self.undone.clear();
        Ok(slides)
    }

    /// Makes a move, and leaves the undone ones alone. A shuffle that changes nothing leaves only its knowledge.
    pub fn push(&mut self, mut step: Step, shift: Shift) -> Result<Vec<Slide>, IllegalMove> {
        let changes_nothing = matches!(&step.made, Move::Shuffle(board) if **board == self.board);
        let slides = step.made.make(&mut self.board, shift)?;
        let given = mem::take(&mut step.knowledge);
        let knowledge = match step.made {
            Move::Match(pair) if given.outlook().is_none() => self.knowledge().after_match(pair, &self.board, shift),
            Move::Bomb(pair) if given.outlook().is_none() => self.knowledge().after_bomb(pair, &self.board, shift),
            _ => given.checked(&self.board, shift),
        };
        if !changes_nothing {
            self.moves.push(step);
        }
        if knowledge.outlook().is_some() {
            self.learn(knowledge);
        }
        Ok(slides)
    }

    /// Takes a match back with the shuffle after it. Redo will give `points` for it.
    fn undo(&mut self, points: u32, shift: Shift) -> Result<(), IllegalMove> {
        if self.last_match().is_none() {
            return Err(IllegalMove::NothingToUndo);
        }
        if let Some(shuffle) = self.moves.pop_if(|step| step.made.is_shuffle()) {
            self.undone.push(shuffle);
        }
        let mut step = self.moves.pop().ok_or(IllegalMove::NothingToUndo)?;
        if let (Some(pair), Some(mut solution)) = (step.made.pair(), step.knowledge.solution.take()) {
            solution.insert(0, pair);
            *self.knowledge_mut() = Knowledge::of(Some(solution));
        }
        step.points = points;
        step.ms = None;
        self.undone.push(step);
        self.replay(shift)
    }

    /// Makes an undone match again, with the shuffle after it.
    fn redo(&mut self, ms: u64, shift: Shift) -> Result<(), IllegalMove> {
        let step = self.undone.pop().ok_or(IllegalMove::NothingToRedo)?;
        self.push(Step { ms: Some(ms), ..step }, shift)?;
        if let Some(shuffle) = self.undone.pop_if(|step| step.made.is_shuffle()) {
            self.push(Step { ms: Some(ms), ..shuffle }, shift)?;
        }
        Ok(())
    }

    fn replay(&mut self, shift: Shift) -> Result<(), IllegalMove> {
        self.board.clone_from(&self.dealt);
        for step in &self.moves {
            step.made.make(&mut self.board, shift)?;
        }
        Ok(())
    }
}
