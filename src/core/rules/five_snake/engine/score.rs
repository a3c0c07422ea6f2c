//! How good a position is for the side to move.

pub type Score = i32;

/// A win with `n` stones on the board scores `WIN - n`, so sooner is better.
pub const WIN: Score = 30_000;
/// Scores beyond this are forced results; those within it are estimates.
pub const DECISIVE: Score = WIN - 1_000;

pub fn is_decisive(score: Score) -> bool {
    score.abs() > DECISIVE
}
