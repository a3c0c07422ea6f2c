//! A level as its dealt board and the moves made on it, with those that Redo brings back.
//!
//! Between two shuffles only the last position known to be winnable keeps a solution. The matches that
//! led there prove the earlier ones.

use std::{iter, mem};

use serde::{Deserialize, Serialize};

use super::knowledge::Knowledge;
use super::moves::Move;
use crate::rules::board::{Board, Deal, Pair, Shift, Slide};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Step {
    #[serde(flatten)]
    pub made: Move,
    /// What the score holds for this move, or what Redo gives back for it.
    #[serde(default)]
    pub points: u32,
    /// Of the position after the move.
    #[serde(flatten)]
    pub knowledge: Knowledge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct History {
    /// The present one.
    pub board: Board,
    pub dealt: Board,
    /// Of the dealt board.
    #[serde(flatten)]
    pub knowledge: Knowledge,
    pub moves: Vec<Step>,
    /// The last is the first to come back.
    pub undone: Vec<Step>,
}

impl Step {
    pub fn matching(pair: Pair, points: u32) -> Step {
        Step { made: Move::Match(pair), points, knowledge: Knowledge::default() }
    }

    pub fn shuffling(board: Board, knowledge: Knowledge) -> Step {
        Step { made: Move::Shuffle(board.into()), points: 0, knowledge }
    }

    pub fn is_shuffle(&self) -> bool {
        matches!(self.made, Move::Shuffle(_))
    }
}

impl History {
    pub fn new(dealt: Board, knowledge: Knowledge) -> History {
        History { board: dealt.clone(), dealt, knowledge, moves: Vec::new(), undone: Vec::new() }
    }

    /// Of the present board.
    pub fn known(&self) -> &Knowledge {
        self.moves.last().map_or(&self.knowledge, |step| &step.knowledge)
    }

    fn known_mut(&mut self) -> &mut Knowledge {
        self.moves.last_mut().map_or(&mut self.knowledge, |step| &mut step.knowledge)
    }

    pub fn learn(&mut self, knowledge: Knowledge) {
        if knowledge.solution.is_some() {
            let last_shuffle = self.moves.iter().rposition(Step::is_shuffle);
            let positions =
                iter::once(&mut self.knowledge).chain(self.moves.iter_mut().map(|step| &mut step.knowledge));
            positions.skip(last_shuffle.map_or(0, |index| index + 1)).for_each(|known| *known = Knowledge::default());
        }
        *self.known_mut() = knowledge;
    }

    pub fn play(&mut self, step: Step, shift: Shift) -> Option<Vec<Slide>> {
        self.push(step, shift).inspect(|_| self.undone.clear())
    }

    /// Of several shuffles in a row only the last is kept, because Undo never stops between them.
    pub fn shuffle(&mut self, deal: Deal, shift: Shift) {
        self.moves.pop_if(|step| step.is_shuffle());
        self.replay(shift);
        self.push(Step::shuffling(deal.board, Knowledge::of(Some(deal.solution))), shift);
        self.undone.clear();
    }

    /// Makes a move, if it is legal. A shuffle that changes nothing leaves only its knowledge.
    pub fn push(&mut self, mut step: Step, shift: Shift) -> Option<Vec<Slide>> {
        let changes_nothing = matches!(&step.made, Move::Shuffle(board) if **board == self.board);
        let slides = step.made.make(&mut self.board, shift)?;
        let knowledge = match (mem::take(&mut step.knowledge), &step.made) {
            (own, &Move::Match(pair)) if own.outlook().is_none() => self.known().after(pair, &self.board, shift),
            (own, &Move::Bomb(pair)) if own.outlook().is_none() => self.known().after_bomb(pair, &self.board, shift),
            (own, _) => own.checked(&self.board, shift),
        };
        if !changes_nothing {
            self.moves.push(step);
        }
        if knowledge.outlook().is_some() {
            self.learn(knowledge);
        }
        Some(slides)
    }

    /// Takes a match back with the shuffle after it, and returns how many of its points `score` can pay.
    pub fn go_back(&mut self, score: u32, shift: Shift) -> u32 {
        self.undone.extend(self.moves.pop_if(|step| step.is_shuffle()));
        let Some(mut step) = self.moves.pop() else { return 0 };
        if let Some((pair, rest)) = step.made.pair().zip(step.knowledge.solution.take()) {
            *self.known_mut() = Knowledge::of(Some([vec![pair], rest].concat()));
        }
        let points = step.points.min(score);
        self.undone.push(Step { points, ..step });
        self.replay(shift);
        points
    }

    /// Makes an undone match again with the shuffle after it, and returns the points that it gives back.
    pub fn go_forward(&mut self, shift: Shift) -> u32 {
        let Some(step) = self.undone.pop() else { return 0 };
        let points = step.points;
        self.push(step, shift);
        if let Some(shuffle) = self.undone.pop_if(|step| step.is_shuffle()) {
            self.push(shuffle, shift);
        }
        points
    }

    fn replay(&mut self, shift: Shift) {
        self.board.clone_from(&self.dealt);
        for step in &self.moves {
            step.made.make(&mut self.board, shift);
        }
    }
}
