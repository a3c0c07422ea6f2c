//! What a search found out about a board.

use serde::{Deserialize, Serialize};

use crate::rules::board::cell::Pair;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// These moves clear the board.
    Winnable(Vec<Pair>),
    /// The search has proved that no moves clear the board.
    Lost,
    /// The search was stopped before it had an answer.
    Unknown,
}
