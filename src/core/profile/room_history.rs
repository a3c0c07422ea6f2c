//! What the player keeps from rooms: the rating, the best run, and the way back to the last seat.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::net::Ticket;
use crate::rules::round::{Encounter, Rating};
use crate::storage::{Damage, Document, Place, salvage};

/// This many rounds are kept by id, so that each moves the rating once however often it is reported.
const RECENT_ROUNDS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomHistory {
    pub rating: Rating,
    rated_rounds: Vec<u64>,
    /// The most Together boards that the player has cleared in a row.
    pub best_run: u32,
    /// The ticket of the last room that the player joined, until the player leaves it or it closes.
    pub ticket: Option<Ticket>,
}

impl Document for RoomHistory {
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<RoomHistory, Damage> {
        salvage(stored, lost)
    }
}

impl RoomHistory {
    pub fn rate(&mut self, round: u64, encounters: &[Encounter]) {
        if !self.rated_rounds.contains(&round) {
            self.rating = self.rating.after(encounters);
            self.rated_rounds.push(round);
            self.rated_rounds.drain(..self.rated_rounds.len().saturating_sub(RECENT_ROUNDS));
        }
    }
}
