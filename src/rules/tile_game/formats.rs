//! Reads a history in either stored format. Format 1 kept every past board, and format 2 keeps the moves.

use serde::{Deserialize, Deserializer};

use super::history::{History, Step};
use super::knowledge::Knowledge;
use crate::rules::board::{Board, Pair, Verdict};

#[derive(Deserialize)]
struct Stored {
    board: Board,
    dealt: Option<Board>,
    solution: Option<Vec<Pair>>,
    #[serde(default)]
    moves: Vec<Step>,
    #[serde(default)]
    undone: Vec<Step>,

    verdict: Option<Verdict>,
    #[serde(default)]
    undo: Vec<FirstFormatStep>,
    #[serde(default)]
    redo: Vec<FirstFormatStep>,
}

/// A match, with the position on its far side from the present.
#[derive(Deserialize)]
struct FirstFormatStep {
    board: Board,
    verdict: Option<Verdict>,
    pair: Pair,
    points: u32,
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<History, D::Error> {
        let Stored { board, dealt, solution, mut moves, mut undone, verdict, undo, redo } =
            Stored::deserialize(deserializer)?;

        // Format 1 does not say where the shuffles were, so one follows every match. Validation drops those
        // that change nothing.
        let mut after = (board.clone(), solution_in(verdict));
        for step in undo.into_iter().rev() {
            moves.splice(..0, [Step::matching(step.pair, step.points), Step::shuffling(after.0, after.1)]);
            after = (step.board, solution_in(step.verdict));
        }
        for step in redo {
            undone.extend([
                Step::shuffling(step.board, solution_in(step.verdict)),
                Step::matching(step.pair, step.points),
            ]);
        }
        let (dealt, knowledge) = dealt.map_or(after, |dealt| (dealt, Knowledge::of(solution)));
        Ok(History { board, dealt, knowledge, moves, undone })
    }
}

fn solution_in(verdict: Option<Verdict>) -> Knowledge {
    Knowledge::of(verdict.and_then(|verdict| Knowledge::from(verdict).solution))
}
