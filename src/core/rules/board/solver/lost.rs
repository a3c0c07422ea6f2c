//! The positions that a search has proved lost.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::fingerprint::Fingerprint;

/// Many small sets grow in many short pauses, where one large set would stall the search.
const SHARDS: usize = 256;
/// This many positions just fill 8,192 buckets of 17 bytes, which makes 34 MiB over all shards.
const SHARD_CAPACITY: usize = 7168;

impl Hash for Fingerprint {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.short_hash());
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
        self.shards[shard_of(position)].contains(&position)
    }

    pub fn insert(&mut self, position: Fingerprint) {
        let shard = &mut self.shards[shard_of(position)];
        if shard.len() == SHARD_CAPACITY {
            // The half with the most tiles stays, because those positions took the longest to refute.
            let mut positions: Vec<Fingerprint> = shard.drain().collect();
            positions.sort_unstable_by_key(|&position| (Reverse(position.tile_count()), position.short_hash()));
            shard.extend(&positions[..SHARD_CAPACITY / 2]);
        }
        shard.insert(position);
    }
}

/// The bits come from the middle of the hash, because a set reads both of its ends.
fn shard_of(position: Fingerprint) -> usize {
    (position.short_hash() >> u32::BITS) as usize % SHARDS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::solver::fingerprint::Weights;
    use crate::rules::board::{MAX_FACES, Random, Size};

    #[test]
    fn the_set_stays_small_and_keeps_the_newest_and_the_largest_position() {
        let size = Size { columns: 16, rows: 9 };
        let weights = Weights::new(size);
        let mut random = Random::new(0);
        let mut random_position = |tiles| {
            let mut position = Fingerprint::default();
            for index in 0..tiles {
                position.add(&weights, 1 + random.below(MAX_FACES.into()) as u8, index);
            }
            position
        };
        let mut lost = LostPositions::new();
        let largest = random_position(size.area());
        lost.insert(largest);
        for _ in 0..2 * SHARDS * SHARD_CAPACITY {
            let position = random_position(16);
            assert!(!lost.contains(position));
            lost.insert(position);
            assert!(lost.contains(position));
        }
        assert!(lost.contains(largest));
        let buckets: usize = lost.shards.iter().map(|shard| shard.capacity().next_power_of_two()).sum();
        assert!(buckets * (size_of::<Fingerprint>() + 1) <= 34 << 20, "{buckets} buckets");
    }
}
