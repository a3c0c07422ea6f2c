//! The transposition table: what the search has learnt about positions that it may meet again.

use super::cell::Cell;
use super::position::Position;
use super::score::{Score, is_decisive};

/// An entry takes the low bits of a slot. The others are those of its position's key.
const ENTRY_BITS: u32 = 37;
const SLOT_BYTES: u64 = size_of::<u64>() as u64;

/// How a stored score relates to the position's true score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact = 1,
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
    /// Whether the stored score answers a search to `depth` between `alpha` and `beta`.
    pub fn settles(&self, alpha: Score, beta: Score, depth: i32) -> bool {
        let is_conclusive = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        };
        is_conclusive && (self.depth >= depth || is_decisive(self.score))
    }

    /// Packs the entry, from the lowest bit up: 16 bits of score, 10 of depth, 9 of cell and 2 of bound.
    fn pack(self) -> u64 {
        let score = u64::from(self.score as u16);
        let depth = self.depth as u64;
        score | depth << 16 | u64::from(self.best.0) << 26 | (self.bound as u64) << 35
    }

    /// Returns `None` for an empty slot.
    fn unpack(slot: u64) -> Option<Self> {
        let bound = match slot >> 35 & 3 {
            1 => Bound::Exact,
            2 => Bound::AtLeast,
            3 => Bound::AtMost,
            _ => return None,
        };
        let best = Cell((slot >> 26 & 0x1FF) as u16);
        Some(Self { best, score: (slot as i16).into(), bound, depth: (slot >> 16 & 0x3FF) as i32 })
    }
}

/// The results of earlier searches. A table that is kept from one move to the next gives each search a head start.
pub struct TranspositionTable(Vec<u64>);

impl TranspositionTable {
    /// The size of the largest table.
    pub const MAX_BYTES: u64 = 8 << 20;
    const MIN_BYTES: u64 = 2 << 10;

    /// An empty table of at most `bytes`, but no smaller than 2 KiB.
    pub fn new(bytes: u64) -> Self {
        Position::prepare();
        let slots = bytes.clamp(Self::MIN_BYTES, Self::MAX_BYTES) / SLOT_BYTES;
        Self(vec![0; 1 << slots.ilog2()])
    }

    /// A table that is large enough for one search of `nodes` positions.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(nodes.saturating_mul(SLOT_BYTES))
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        if slot >> ENTRY_BITS == key >> ENTRY_BITS { Entry::unpack(slot) } else { None }
    }

    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.0[index] = key >> ENTRY_BITS << ENTRY_BITS | entry.pack();
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
