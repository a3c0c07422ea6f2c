//! The transposition table: what the search has learnt about positions that it may meet again.

use super::cell::Cell;
use super::position::Position;
use super::score::{Score, is_decisive};

/// An entry takes the low bits of a slot. The others are those of its position's key.
const ENTRY_BITS: u32 = 37;
const SLOT_BYTES: u64 = size_of::<u64>() as u64;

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
    /// Whether the score answers a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Score, beta: Score, depth: i32) -> bool {
        let is_conclusive = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        };
        is_conclusive && (self.depth >= depth || is_decisive(self.score))
    }

    fn pack(self) -> u64 {
        let (score, depth) = (u64::from(self.score as u16), self.depth as u64);
        score | depth << 16 | u64::from(self.best.0) << 26 | (self.bound as u64) << 35
    }

    fn unpack(slot: u64) -> Option<Self> {
        let bound = [None, Some(Bound::Exact), Some(Bound::AtLeast), Some(Bound::AtMost)][(slot >> 35 & 3) as usize]?;
        let best = Cell((slot >> 26 & 0x1FF) as u16);
        Some(Self { best, score: (slot as i16).into(), bound, depth: (slot >> 16 & 0x3FF) as i32 })
    }
}

/// What the engine remembers. Kept from one move to the next, it gives each search a head start.
pub struct Memory(Vec<u64>);

impl Memory {
    /// The most that is ever taken.
    pub const MAX_BYTES: u64 = 8 << 20;
    const MIN_BYTES: u64 = 2 << 10;

    /// An empty memory of at most `bytes`, or of a few thousand if that is less.
    pub fn new(bytes: u64) -> Self {
        Position::prepare();
        let slots = bytes.clamp(Self::MIN_BYTES, Self::MAX_BYTES) / SLOT_BYTES;
        Self(vec![0; 1 << slots.ilog2()])
    }

    /// Enough for one search of `nodes` positions.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(nodes.saturating_mul(SLOT_BYTES))
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        Entry::unpack(slot).filter(|_| slot >> ENTRY_BITS == key >> ENTRY_BITS)
    }

    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.0[index] = key >> ENTRY_BITS << ENTRY_BITS | entry.pack();
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
