//! The transposition table: what the search has learnt about positions that it may meet again.
//!
//! Stones are never taken, so a position always recurs at the same ply, and scores of wins hold as stored.

use super::cell::Cell;
use super::score::{Score, is_decisive};

const MIN_SLOTS: u64 = 1 << 8;
const MAX_SLOTS: u64 = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Cell,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score answers a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Score, beta: Score, depth: i32) -> bool {
        let is_conclusive = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        };
        is_conclusive && (self.depth >= depth || is_decisive(self.score))
    }
}

/// An entry in 12 bytes.
#[derive(Clone, Copy)]
struct Slot {
    check: u32,
    best: Cell,
    score: i16,
    depth: i16,
    bound: Bound,
}

pub struct Table(Vec<Option<Slot>>);

impl Table {
    /// A table for a search of `nodes` positions, most of which are leaves and need no slot.
    pub fn for_nodes(nodes: u64) -> Self {
        let slots = (nodes / 2).clamp(MIN_SLOTS, MAX_SLOTS).next_power_of_two();
        Self(vec![None; slots as usize])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (index, check) = self.locate(key);
        let slot = self.0[index].filter(|slot| slot.check == check)?;
        Some(Entry {
            best: slot.best,
            score: slot.score.into(),
            bound: slot.bound,
            depth: slot.depth.into(),
        })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let (index, check) = self.locate(key);
        self.0[index] = Some(Slot {
            check,
            best: entry.best,
            score: entry.score as i16,
            depth: entry.depth as i16,
            bound: entry.bound,
        });
    }

    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }
}
