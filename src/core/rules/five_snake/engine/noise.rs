//! Noise in the evaluation of positions, for the weaker opponents.

use super::position::Position;
use super::score::{DECISIVE, Score};

/// An error added to each estimate. A little varies the games, and a lot weakens the play.
#[derive(Clone, Copy)]
pub struct Noise {
    amplitude: u16,
    seed: u64,
}

impl Noise {
    pub fn new(amplitude: u16, seed: u64) -> Self {
        Self { amplitude, seed }
    }

    /// Evaluates a position and adds the error, which is fixed for each position and seed.
    pub fn estimate(self, position: &Position) -> Score {
        const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
        let random = ((position.key() ^ self.seed).wrapping_mul(SCRAMBLE) >> 56) as i8;
        let error = Score::from(random) * Score::from(self.amplitude) / Score::from(i8::MAX);
        (position.evaluate() + error).clamp(-DECISIVE, DECISIVE)
    }
}
