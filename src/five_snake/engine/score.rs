//! How good a position is for the side to move.

use super::position::Position;

pub type Score = i32;

/// A win with `n` stones on the board scores `WIN - n`, so sooner is better.
pub const WIN: Score = 30_000;
/// Scores beyond this are forced results; those within it are estimates.
pub const DECISIVE: Score = WIN - 1_000;

pub fn is_decisive(score: Score) -> bool {
    score.abs() > DECISIVE
}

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
