//! What the player can ask of a review.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewInput {
    /// Shows the player's own game after this many moves.
    Seek(usize),
    /// Goes one move on or back, along the line that is on show.
    StepForward,
    StepBack,
    SetPlaying(bool),
    /// Sets the speed, in per cent of the player's own.
    SetSpeed(u32),
    /// Shows the position before the losing move of the loss with this index.
    ShowLoss(usize),
    /// Plays the chosen loss's move.
    PlayLosingMove,
    /// Plays the way that would have won in its place.
    PlayBetterLine,
    /// Shows the position of the long wait with this index.
    ShowWait(usize),
}
