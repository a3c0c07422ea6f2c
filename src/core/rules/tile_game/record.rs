//! The record of one board: a start, and timed entries that are only ever appended.
//!
//! Save stores the record. Undo and the replay read the line of moves that follows from it, and the rule of records
//! reads its length and its help.

use serde::{Deserialize, Serialize};

use super::moves::PlayedMove;
use super::prop::Prop;
use crate::rules::board::{Board, Pair};

/// A long record is closed and carried on, so no real one comes near this. Following a longer one could take minutes.
pub(super) const MOST_ENTRIES: usize = 4000;

/// What happened on a board. It holds whatever chance decided, so it does the same in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Match(Pair),
    Bomb(Pair),
    /// The player asked for a shuffle, which gave this board.
    Shuffle(Box<Board>),
    /// The game shuffled by itself at a dead end, which gave this board.
    Reshuffle(Box<Board>),
    /// The last match was taken back, with the shuffle after it.
    Undo,
    Redo,
    /// The player asked to rewind. An `Undo` follows for each match that was taken back.
    Rewind,
    Hint,
    /// The player asked whether the board can still be won.
    AskOutlook,
    Freeze,
    /// A prop was used with no effect on this board. A race is stored as its own log, so no file holds this.
    #[serde(skip)]
    Spend(Prop),
    /// An opponent's attack left this board. No file holds this either.
    #[serde(skip)]
    Attack(Box<Board>),
}

/// An entry is stored as `[ms, action, points]`, because names would make it half as long again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u64, Action, u32)", into = "(u64, Action, u32)")]
pub struct Entry {
    /// The time that had been spent on the board.
    pub ms: u64,
    pub action: Action,
    /// What a match has earned, or what an Undo has taken back of that.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub dealt: Board,
    /// The moves that stood when the record began. Only a game of an earlier release, or a record that carries a longer
    /// one on, has any.
    #[serde(default)]
    pub moves: Vec<PlayedMove>,
    /// The moves that Redo could bring back when the record began. The last is the first to come back.
    #[serde(default)]
    pub undone: Vec<PlayedMove>,
    /// How many entries the records that this one carries on had between them.
    #[serde(default)]
    pub earlier_entries: u32,
    /// Whether the board has had help, in this record or before it.
    #[serde(default, rename = "helped")]
    pub had_help: bool,
    #[serde(default)]
    pub log: Vec<Entry>,
}

impl Action {
    pub fn is_help(&self) -> bool {
        matches!(self, Action::Shuffle(_) | Action::Undo | Action::Rewind | Action::Hint | Action::AskOutlook)
    }

    pub(super) fn holds_board(&self) -> bool {
        matches!(self, Action::Shuffle(_) | Action::Reshuffle(_) | Action::Attack(_))
    }
}

impl From<(u64, Action, u32)> for Entry {
    fn from((ms, action, points): (u64, Action, u32)) -> Entry {
        Entry { ms, action, points }
    }
}

impl From<Entry> for (u64, Action, u32) {
    fn from(entry: Entry) -> (u64, Action, u32) {
        (entry.ms, entry.action, entry.points)
    }
}

impl Record {
    pub(super) fn new(dealt: Board) -> Record {
        Record { dealt, moves: Vec::new(), undone: Vec::new(), earlier_entries: 0, had_help: false, log: Vec::new() }
    }

    pub(super) fn append(&mut self, entry: Entry) {
        self.had_help |= entry.action.is_help();
        self.log.push(entry);
    }

    /// How many entries the board has had in all.
    pub fn entry_count(&self) -> u32 {
        self.earlier_entries.saturating_add(self.log.len().try_into().unwrap_or(u32::MAX))
    }
}
