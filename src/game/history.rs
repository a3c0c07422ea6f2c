//! A level's positions: those behind the player, the present one, and those that Redo brings back.

use std::mem;

use serde::{Deserialize, Serialize};

use crate::tiles::{Board, Pair, Shift, Slide, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub board: Board,
    /// `None` until the solver has looked at the board.
    pub verdict: Option<Verdict>,
}

/// A match, with the position on its far side from the present.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    #[serde(flatten)]
    pub position: Position,
    pub pair: Pair,
    /// What the score holds for this match, or what Redo gives back for it.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History {
    #[serde(flatten)]
    pub present: Position,
    #[serde(default)]
    pub undo: Vec<Step>,
    #[serde(default)]
    pub redo: Vec<Step>,
}

impl Position {
    pub(super) fn new(board: Board, solution: Option<Vec<Pair>>) -> Position {
        Position { board, verdict: solution.map(Verdict::Winnable) }
    }

    pub(super) fn solution(&self) -> Option<&[Pair]> {
        match &self.verdict {
            Some(Verdict::Winnable(solution)) => Some(solution),
            _ => None,
        }
    }

    /// What is still known once `pair` is gone and `board` is what remains.
    fn verdict_after(&self, [a, b]: Pair, board: &Board, shift: Shift) -> Option<Verdict> {
        if self.verdict == Some(Verdict::Lost) || board.is_dead_end() {
            return Some(Verdict::Lost);
        }
        let mut rest = self.solution()?.to_vec();
        rest.remove(rest.iter().position(|&pair| pair == [a, b] || pair == [b, a])?);
        // A pair taken ahead of its turn often leaves the rest of the solution intact.
        board.is_cleared_by(&rest, shift).then_some(Verdict::Winnable(rest))
    }
}

impl History {
    pub fn new(present: Position) -> History {
        History { present, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn play(&mut self, pair: Pair, shift: Shift, points: u32) -> Vec<Slide> {
        let mut board = self.present.board.clone();
        let slides = board.remove(pair, shift);
        let verdict = self.present.verdict_after(pair, &board, shift);
        let position = mem::replace(&mut self.present, Position { board, verdict });
        self.undo.push(Step { position, pair, points });
        self.redo.clear();
        slides
    }

    /// A shuffle belongs to the step of the match before it.
    pub fn replace_present(&mut self, position: Position) {
        self.present = position;
        self.redo.clear();
    }

    /// Takes a match back, and returns how many of its points `score` can pay.
    pub fn go_back(&mut self, score: u32) -> u32 {
        let Some(mut step) = self.undo.pop() else { return 0 };
        mem::swap(&mut step.position, &mut self.present);
        let points = step.points.min(score);
        self.redo.push(Step { points, ..step });
        points
    }

    /// Plays an undone match again, and returns the points that it gives back.
    pub fn go_forward(&mut self) -> u32 {
        let Some(mut step) = self.redo.pop() else { return 0 };
        mem::swap(&mut step.position, &mut self.present);
        let points = step.points;
        self.undo.push(step);
        points
    }
}
