//! Looks back over a board: where it was lost, and what would have won.

mod analysis;
mod loss;
mod stretch;

pub use analysis::{Findings, analyse};
pub use loss::{Loss, Proof};
