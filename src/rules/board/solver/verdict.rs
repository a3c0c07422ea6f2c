//! What a search found out about a board.

use serde::{Deserialize, Serialize};

use crate::rules::board::cell::Pair;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// These moves clear it.
    Winnable(Vec<Pair>),
    /// It is proved that no moves clear it.
    Lost,
    /// The search was stopped first.
    Unknown,
}
