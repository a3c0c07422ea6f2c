//! The positions that a search has proved lost.

use std::collections::HashSet;

use crate::tiles::board::Board;

/// Many small sets grow in many short pauses, where one large set would stall the search.
const SHARDS: usize = 256;
/// Just fills 8,192 buckets of 17 bytes, which makes 34 MiB over all shards.
const SHARD_CAPACITY: usize = 7168;

/// Stands for a position. With 128 bits, no search lives to see two positions share one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u128);

impl Fingerprint {
    pub fn of(board: &Board) -> Self {
        use std::hash::{DefaultHasher, Hasher};
        let mut hasher = DefaultHasher::new();
        hasher.write(board.faces());
        let low = hasher.finish();
        hasher.write_u8(0);
        Self(u128::from(hasher.finish()) << 64 | u128::from(low))
    }

    fn shard(self) -> usize {
        self.0 as usize % SHARDS
    }
}

/// A set of bounded size. It may forget a position, which costs time but never truth.
pub struct LostPositions {
    shards: Vec<HashSet<Fingerprint>>,
}

impl LostPositions {
    pub fn new() -> Self {
        Self { shards: vec![HashSet::new(); SHARDS] }
    }

    pub fn contains(&self, position: Fingerprint) -> bool {
        self.shards[position.shard()].contains(&position)
    }

    pub fn insert(&mut self, position: Fingerprint) {
        let shard = &mut self.shards[position.shard()];
        if shard.len() == SHARD_CAPACITY {
            shard.clear();
        }
        shard.insert(position);
    }
}
