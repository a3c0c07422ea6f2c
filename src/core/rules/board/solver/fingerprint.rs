//! A hash that stands for a position, and that follows a move at the cost of the tiles that it moves.
//!
//! It is the sum of each face times a random weight for its cell. For any two positions, the chance that they share
//! one is at most 2^-107, so no search runs long enough to meet such a case.

use crate::rules::board::face::Face;
use crate::rules::board::random::Random;
use crate::rules::board::size::Size;

/// The lowest bits of a fingerprint count its tiles, and the weights leave them alone.
const COUNT_BITS: u32 = u16::BITS;

/// The weight of each cell, in reading order.
pub struct Weights(Vec<u128>);

impl Weights {
    pub fn new(size: Size) -> Self {
        let mut random = Random::new(1);
        let mut weight = || (u128::from(random.next_u64()) << u64::BITS | u128::from(random.next_u64())) << COUNT_BITS;
        Self((0..size.area()).map(|_| weight()).collect())
    }

    fn term(&self, face: Face, index: usize) -> u128 {
        self.0[index].wrapping_mul(face.into()) + 1
    }
}

/// The default is the fingerprint of a cleared board. The methods name cells by their index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint(u128);

impl Fingerprint {
    pub fn add(&mut self, weights: &Weights, face: Face, index: usize) {
        self.0 = self.0.wrapping_add(weights.term(face, index));
    }

    pub fn remove(&mut self, weights: &Weights, face: Face, index: usize) {
        self.0 = self.0.wrapping_sub(weights.term(face, index));
    }

    pub fn slide(&mut self, weights: &Weights, face: Face, from: usize, to: usize) {
        let difference = weights.0[to].wrapping_sub(weights.0[from]);
        self.0 = self.0.wrapping_add(difference.wrapping_mul(face.into()));
    }

    pub fn tile_count(self) -> u16 {
        self.0 as u16
    }

    /// The upper half, in which every bit is random.
    pub fn short_hash(self) -> u64 {
        (self.0 >> u64::BITS) as u64
    }
}
