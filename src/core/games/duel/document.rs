//! A duel as a stored file: its line-up, and the log of a round against the computer.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::profile::clean_name;
use crate::room::Room;
use crate::rules::duel::{Choices, Lineup, LogEntry, MOST_SEATS, Member, RoundConfig};
use crate::storage::{Damage, Document, Place, decode};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "duel")]
pub struct StoredDuel {
    pub id: u64,
    pub lineup: Lineup,
    #[serde(default)]
    pub round: Value,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    terms: RoundConfig,
    log: Vec<LogEntry>,
    /// Since the countdown began.
    ms: u64,
}

impl StoredDuel {
    pub fn of(id: u64, room: &Room) -> StoredDuel {
        let race = room.table().race.as_ref().filter(|race| !race.round.is_over());
        let round = race.map(|race| StoredRound {
            terms: race.round.config().clone(),
            log: race.round.log().to_vec(),
            ms: race.clock_ms,
        });
        StoredDuel { id, lineup: room.table().lineup.clone(), round: serde_json::json!(round) }
    }

    /// `None` if its round could not have been played.
    pub fn room(&self) -> Option<Room> {
        // The next deal must not follow from the file, or it could be one that was played before.
        let mut room = Room::host(self.lineup.clone(), rand::random::<u32>().into());
        if !self.round.is_null() {
            let StoredRound { terms, log, ms } = StoredRound::deserialize(&self.round).ok()?;
            is_for_one_person(&terms.members).then(|| room.resume(terms, &log, ms))??;
        }
        Some(room)
    }
}

impl Document for StoredDuel {
    const VERSION: u64 = 2;

    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<StoredDuel, Damage> {
        let sound =
            || StoredDuel { id: 0, lineup: Lineup::new(String::new(), &Choices::default()), round: Value::Null };
        let mut duel: StoredDuel = decode(&stored, sound)?;
        if !is_for_one_person(&duel.lineup.members) {
            return Err(Damage::Value("lineup".into()));
        }
        if duel.room().is_none() {
            lost.push(Place::of("round"));
            duel.round = Value::Null;
        }
        Ok(duel)
    }
}

fn is_for_one_person(members: &[Member]) -> bool {
    let fits = |(seat, member): (usize, &Member)| {
        member.rival.is_some() == (seat > 0) && member.name == clean_name(&member.name)
    };
    (1..=MOST_SEATS).contains(&members.len()) && members.iter().enumerate().all(fits)
}
