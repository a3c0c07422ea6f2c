//! A board's record together with the line of play that follows from it. Only appending an entry changes either.

use std::mem;

use super::knowledge::Knowledge;
use super::line::{Line, Step};
use super::moves::IllegalMove;
use super::record::{Entry, MOST_ENTRIES, Record};
use crate::rules::board::{Board, Shift, Slide};

/// In a file, a board takes as much room as one entry for every this many cells.
const CELLS_FOR_AN_ENTRY: usize = 13;
/// A record may be longer than its line by one board and this many entries. That keeps what is written for a move below
/// twice what the line alone would take, even for the move that closes the record.
const SPARE_ENTRIES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    record: Record,
    line: Line,
}

impl History {
    pub(super) fn new(dealt: Board, knowledge: Knowledge) -> History {
        History { record: Record::new(dealt.clone()), line: Line::new(dealt, knowledge) }
    }

    /// Joins a record and a line that the caller has derived from it.
    pub(super) fn from_parts(record: Record, line: Line) -> History {
        History { record, line }
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn line(&self) -> &Line {
        &self.line
    }

    /// Appends a legal entry, and returns the tiles that slid. `knowledge` is about the board after it.
    pub(super) fn append(
        &mut self,
        entry: Entry,
        knowledge: Knowledge,
        shift: Shift,
    ) -> Result<Vec<Slide>, IllegalMove> {
        let slides = self.line.follow(&entry, knowledge, shift)?;
        self.record.append(entry);
        Ok(slides)
    }

    /// Takes in knowledge about the present board. That is no part of the record, because it can be found again.
    pub(super) fn learn(&mut self, knowledge: Knowledge) {
        self.line.learn(knowledge);
    }

    /// If undone moves have made the record too long to store at each move, closes it and returns it. A new record then
    /// carries on from the present line.
    pub(super) fn close_long_record(&mut self) -> Option<Record> {
        let board_size = 1 + self.line.board.size().cells().count() / CELLS_FOR_AN_ENTRY;
        let size_of = |holds_board: bool| if holds_board { board_size } else { 1 };
        let start = self.record.moves.iter().chain(&self.record.undone);
        let start_size: usize = start.map(|played| size_of(played.made.pair().is_none())).sum();
        let log_size: usize = self.record.log.iter().map(|entry| size_of(entry.action.holds_board())).sum();
        let steps = self.line.moves.iter().chain(&self.line.undone);
        let line_size: usize = steps.map(|step| size_of(step.made.pair().is_none())).sum();
        let is_short = start_size + log_size <= line_size + board_size + SPARE_ENTRIES;
        if is_short && self.record.log.len() <= MOST_ENTRIES / 2 {
            return None;
        }
        let next = Record {
            dealt: self.record.dealt.clone(),
            moves: self.line.moves.iter().map(Step::played).collect(),
            undone: self.line.undone.iter().map(Step::played).collect(),
            earlier_entries: self.record.entry_count(),
            had_help: self.record.had_help,
            log: Vec::new(),
        };
        Some(mem::replace(&mut self.record, next))
    }
}
