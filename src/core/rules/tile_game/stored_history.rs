//! A board's history as a file holds it, in any version of the format, and the checks that let the rules trust it.
//!
//! Version 1 kept every past board. Version 2 kept the moves, each with its solution. Both are read as the start of a
//! record whose log is empty.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::history::History;
use super::knowledge::Knowledge;
use super::line::{Line, Step};
use super::moves::{Move, PlayedMove};
use super::record::{Action, Entry, MOST_ENTRIES, Record};
use crate::rules::board::{Board, Pair, Shift, Verdict};

/// The key of a stored game that holds a value which no real game could have.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("impossible value in `{0}`")]
pub struct Impossible(pub(super) &'static str);

/// What the mode allows in its history.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub shift: Shift,
    pub undo: bool,
    pub bombs: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredHistory {
    /// The present board, to which the record must lead.
    pub(super) board: Board,
    pub(super) dealt: Option<Board>,
    /// A solution of the dealt board.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Pair>>,
    #[serde(default)]
    moves: Vec<StoredMove>,
    #[serde(default)]
    undone: Vec<StoredMove>,
    #[serde(default, skip_serializing_if = "is_zero")]
    earlier_entries: u32,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    log: Vec<Entry>,
    /// Solutions of later positions, each with the number of moves before it. The undone moves count on from the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solutions: Vec<(usize, Vec<Pair>)>,

    #[serde(skip_serializing)]
    verdict: Option<Verdict>,
    #[serde(default, skip_serializing)]
    undo: Vec<FirstVersionStep>,
    #[serde(default, skip_serializing)]
    redo: Vec<FirstVersionStep>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredMove {
    #[serde(flatten)]
    played: PlayedMove,
    /// Only version 2 has a solution here.
    #[serde(skip_serializing)]
    solution: Option<Vec<Pair>>,
}

/// A match, with the position on its far side from the present.
#[derive(Clone, Debug, Deserialize)]
struct FirstVersionStep {
    board: Board,
    verdict: Option<Verdict>,
    pair: Pair,
    points: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

pub(super) fn require(holds: bool, key: &'static str) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(Impossible(key)) }
}

impl Impossible {
    pub fn key(&self) -> &'static str {
        self.0
    }
}

impl StoredMove {
    fn new(made: Move, points: u32, solution: Option<Vec<Pair>>) -> StoredMove {
        StoredMove { played: PlayedMove { made, points, ms: None }, solution }
    }

    fn into_step(self) -> Step {
        Step { knowledge: Knowledge::of(self.solution), ..Step::of(self.played) }
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredHistory::of(self).serialize(serializer)
    }
}

impl StoredHistory {
    fn of(history: &History) -> StoredHistory {
        let record = history.record().clone();
        let line = history.line();
        let stored_moves = |moves: Vec<PlayedMove>| -> Vec<StoredMove> {
            moves.into_iter().map(|played| StoredMove { played, solution: None }).collect()
        };
        let mut solutions = Vec::new();
        for (index, step) in line.moves.iter().chain(line.undone.iter().rev()).enumerate() {
            if let Some(solution) = &step.knowledge.solution {
                solutions.push((index + 1, solution.clone()));
            }
        }
        StoredHistory {
            board: line.board.clone(),
            dealt: Some(record.dealt),
            solution: line.first_knowledge.solution.clone(),
            moves: stored_moves(record.moves),
            undone: stored_moves(record.undone),
            earlier_entries: record.earlier_entries,
            helped: record.had_help,
            log: record.log,
            solutions,
            verdict: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// Makes every move again, which must lead to the stored board. A solution that does not fit is only forgotten.
    pub(super) fn into_history(mut self, allowed: Allowed) -> Result<History, Impossible> {
        require(self.log.len() <= MOST_ENTRIES, "log")?;
        require(self.undo.len() <= MOST_ENTRIES, "undo")?;
        let dealt = self.convert_first_version();
        let shift = allowed.shift;
        let first_knowledge = Knowledge::of(self.solution).checked(&dealt, shift);
        let mut line = Line::new(dealt.clone(), Knowledge::default());
        play_start(&mut line, self.moves, allowed)?;
        if self.log.is_empty() {
            require(line.board == self.board, "moves")?;
        }
        line.undone = checked_undone(&line.board, self.undone, allowed)?;

        let mut record = Record {
            dealt: dealt.clone(),
            moves: line.moves.iter().map(Step::played).collect(),
            undone: line.undone.iter().map(Step::played).collect(),
            earlier_entries: self.earlier_entries,
            had_help: self.helped,
            log: Vec::new(),
        };
        for entry in self.log {
            let is_allowed = match entry.action {
                Action::Bomb(_) => allowed.bombs,
                Action::Undo | Action::Redo => allowed.undo,
                _ => true,
            };
            require(is_allowed && line.follow(&entry, Knowledge::default(), shift).is_ok(), "log")?;
            record.append(entry);
        }
        require(line.board == self.board, "log")?;
        line.first_knowledge = first_knowledge;
        restore_solutions(&mut line, dealt, self.solutions, shift);
        Ok(History::from_parts(record, line))
    }

    /// Turns the past boards of version 1 into moves, and returns the dealt board.
    fn convert_first_version(&mut self) -> Board {
        // Version 1 does not say where the shuffles were, so one follows every match. Those that change nothing are
        // dropped as the moves are made again.
        let mut board = self.board.clone();
        let mut solution = solution_in(self.verdict.take());
        for step in self.undo.drain(..).rev() {
            self.moves.insert(0, StoredMove::new(Move::Shuffle(board.into()), 0, solution));
            self.moves.insert(0, StoredMove::new(Move::Match(step.pair), step.points, None));
            board = step.board;
            solution = solution_in(step.verdict);
        }
        for step in self.redo.drain(..) {
            self.undone.push(StoredMove::new(Move::Shuffle(step.board.into()), 0, solution_in(step.verdict)));
            self.undone.push(StoredMove::new(Move::Match(step.pair), step.points, None));
        }
        match self.dealt.take() {
            Some(dealt) => dealt,
            None => {
                self.solution = solution;
                board
            }
        }
    }
}

fn solution_in(verdict: Option<Verdict>) -> Option<Vec<Pair>> {
    Knowledge::from(verdict?).solution
}

fn has_single_shuffles(moves: &[StoredMove]) -> bool {
    !moves.windows(2).any(|two| two.iter().all(|stored| stored.played.made.is_shuffle()))
}

fn has_bombs(moves: &[StoredMove]) -> bool {
    moves.iter().any(|stored| matches!(stored.played.made, Move::Bomb(_)))
}

fn play_start(line: &mut Line, moves: Vec<StoredMove>, allowed: Allowed) -> Result<(), Impossible> {
    require(has_single_shuffles(&moves) && (allowed.bombs || !has_bombs(&moves)), "moves")?;
    for stored in moves {
        require(line.push(stored.into_step(), allowed.shift).is_ok(), "moves")?;
    }
    Ok(())
}

fn checked_undone(board: &Board, undone: Vec<StoredMove>, allowed: Allowed) -> Result<Vec<Step>, Impossible> {
    let begins_with_shuffle = undone.last().is_some_and(|stored| stored.played.made.is_shuffle());
    require(allowed.undo || undone.is_empty(), "undone")?;
    require(!has_bombs(&undone) && has_single_shuffles(&undone) && !begins_with_shuffle, "undone")?;
    let mut board = board.clone();
    let mut steps = Vec::new();
    for stored in undone.into_iter().rev() {
        let mut step = stored.into_step();
        if matches!(&step.made, Move::Shuffle(shuffled) if **shuffled == board) {
            continue;
        }
        require(step.made.make(&mut board, allowed.shift).is_ok(), "undone")?;
        step.knowledge = step.knowledge.checked(&board, allowed.shift);
        steps.push(step);
    }
    steps.reverse();
    Ok(steps)
}

/// Gives each position of the line the solution that the file has for it, if that one clears it.
fn restore_solutions(line: &mut Line, mut board: Board, solutions: Vec<(usize, Vec<Pair>)>, shift: Shift) {
    let mut solutions: BTreeMap<usize, Vec<Pair>> = solutions.into_iter().collect();
    for (index, step) in line.moves.iter_mut().chain(line.undone.iter_mut().rev()).enumerate() {
        if solutions.is_empty() || step.made.make(&mut board, shift).is_err() {
            break;
        }
        if let Some(solution) = solutions.remove(&(index + 1)) {
            step.knowledge = Knowledge::of(Some(solution)).checked(&board, shift);
        }
    }
}
