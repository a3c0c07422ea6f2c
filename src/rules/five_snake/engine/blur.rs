//! Imperfect judgement, for the weaker opponents.

use super::position::Position;
use super::score::{DECISIVE, Score};

/// An error added to each estimate. A little varies the games, and a lot weakens the play.
#[derive(Clone, Copy)]
pub struct Blur {
    amount: u16,
    seed: u64,
}

impl Blur {
    pub fn new(amount: u16, seed: u64) -> Self {
        Self { amount, seed }
    }

    /// Judges a position by its patterns. The error is fixed for each position and seed.
    pub fn estimate(self, position: &Position) -> Score {
        const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
        let chance = ((position.key() ^ self.seed).wrapping_mul(SCRAMBLE) >> 56) as i8;
        let error = Score::from(chance) * Score::from(self.amount) / Score::from(i8::MAX);
        (position.balance() + error).clamp(-DECISIVE, DECISIVE)
    }
}
