//! The positions that a search has proved lost.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use crate::rules::board::grid::Board;

/// Many small sets grow in many short pauses, where one large set would stall the search.
const SHARDS: usize = 256;
/// This many positions just fill 8,192 buckets of 17 bytes, which makes 34 MiB over all shards.
const SHARD_CAPACITY: usize = 7168;

/// A hash that stands for a position. With 128 bits, no search runs long enough for two positions to share one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub fn of(board: &Board) -> Self {
        /// The multipliers are odd, with well-mixed bits: they are the fractions of the golden ratio and of the square
        /// root of 3.
        const MULTIPLIERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbb67_ae85_84ca_a73b];
        let mut halves = MULTIPLIERS;
        let mut absorb = |word: u64| {
            for (half, multiplier) in halves.iter_mut().zip(MULTIPLIERS) {
                let product = u128::from(*half ^ word) * u128::from(multiplier);
                *half = product as u64 ^ (product >> 64) as u64;
            }
        };
        let (words, rest) = board.faces().as_chunks();
        for &word in words {
            absorb(u64::from_le_bytes(word));
        }
        absorb(rest.iter().fold(0, |word, &face| word << 8 | u64::from(face)));
        Self(halves)
    }

    fn shard(self) -> usize {
        self.0[0] as usize % SHARDS
    }
}

impl Hash for Fingerprint {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0[1]);
    }
}

/// A hasher that passes its input through, because a fingerprint is a hash already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set of bounded size. It may forget a position, which costs time but never changes a verdict.
pub struct LostPositions {
    shards: Vec<HashSet<Fingerprint, BuildHasherDefault<IdentityHasher>>>,
}

impl LostPositions {
    pub fn new() -> Self {
        Self { shards: vec![HashSet::default(); SHARDS] }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::Random;

    #[test]
    fn the_set_stays_small_and_keeps_the_newest_position() {
        let mut lost = LostPositions::new();
        let mut random = Random::new(0);
        for _ in 0..2 * SHARDS * SHARD_CAPACITY {
            let position = Fingerprint([random.next_u64(), random.next_u64()]);
            assert!(!lost.contains(position));
            lost.insert(position);
            assert!(lost.contains(position));
        }
        let buckets: usize = lost.shards.iter().map(|shard| shard.capacity().next_power_of_two()).sum();
        assert!(buckets * (size_of::<Fingerprint>() + 1) <= 34 << 20, "{buckets} buckets");
    }
}
