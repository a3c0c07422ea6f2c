//! Random choices that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Derives an unrelated seed for each `index`, so that a game stores one seed and no generator.
pub fn derive(seed: u64, index: usize) -> u64 {
    draw(draw(seed) ^ index as u64)
}

/// The item that `seed` selects, unless there is none.
pub fn pick<T: Copy>(items: &[T], seed: u64) -> Option<T> {
    // rand's own ranges may change between its versions; raw integers do not.
    let index = draw(seed).checked_rem(items.len() as u64)?;
    Some(items[index as usize])
}

fn draw(seed: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(seed).next_u64()
}
