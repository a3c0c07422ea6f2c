//! A room as a stored file: its line-up, and the log of a round that was played at one window.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::profile::clean_name;
use crate::room::{LocalRound, Room};
use crate::rules::board::MAX_FACES;
use crate::rules::round::{
    Choices, ConfigError, EntryError, Kind, Lineup, LogEntry, MOST_SEATS, Member, PlayerId, Round, RoundConfig,
};
use crate::storage::{Damage, Document, Place, decode};

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRoom {
    pub mode: Kind,
    pub id: u64,
    pub lineup: Lineup,
    /// The Together boards that have been cleared in a row, in rounds that count.
    #[serde(default)]
    pub own_run: u32,
    #[serde(default)]
    pub round: Value,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    #[serde(rename = "terms")]
    config: RoundConfig,
    log: Vec<LogEntry>,
    /// The time since the countdown began.
    ms: u64,
}

/// Why a stored round cannot be played on.
#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error(transparent)]
    Unreadable(#[from] serde_json::Error),
    #[error("its players are not those of one window")]
    OtherPlayers,
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Entry(#[from] EntryError),
    #[error("it is over, or could never end")]
    CannotGoOn,
}

impl StoredRoom {
    pub(super) fn new(id: u64, lineup: &Lineup, local: Option<&LocalRound>) -> StoredRoom {
        let round = local.map(|local| StoredRound {
            config: local.round.config().clone(),
            log: local.round.log().to_vec(),
            ms: local.clock_ms,
        });
        StoredRoom { mode: lineup.kind, id, lineup: lineup.clone(), own_run: 0, round: serde_json::json!(round) }
    }

    pub fn room(&self) -> Result<Room, ResumeError> {
        // The next deal must not follow from the file, or it could be one that was played before.
        let mut room = Room::host(self.lineup.clone(), rand::random::<u32>().into());
        if self.round.is_null() {
            return Ok(room);
        }
        let StoredRound { config, log, ms } = StoredRound::deserialize(&self.round)?;
        if !is_for_one_window(&config.members) || config.kind != self.mode {
            return Err(ResumeError::OtherPlayers);
        }
        let mut round = Round::new(config)?;
        for entry in log {
            round.append(entry)?;
        }
        if round.is_over() || round.board_of(0).ms() > round.ms() || !round.can_go_on() {
            return Err(ResumeError::CannotGoOn);
        }
        room.resume(round, ms);
        Ok(room)
    }
}

impl Document for StoredRoom {
    const VERSION: u64 = 2;

    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<StoredRoom, Damage> {
        let sound = || StoredRoom::new(0, &Lineup::new(Kind::Duel, Member::default(), &Choices::default()), None);
        let mut stored: StoredRoom = decode(&stored, sound)?;
        let lineup = &stored.lineup;
        if !is_for_one_window(&lineup.members) || !lineup.watchers.is_empty() || lineup.kind != stored.mode {
            return Err(Damage::Value("lineup".into()));
        }
        if let Err(cause) = stored.room() {
            log::debug!("the stored round is left out: {cause}");
            lost.push(Place::of("round"));
            stored.round = Value::Null;
        }
        Ok(stored)
    }
}

/// Whether the host comes first, and all the others live in its program.
fn is_for_one_window(members: &[Member]) -> bool {
    let fits = |(seat, member): (usize, &Member)| {
        let is_host = member.id == PlayerId::HOST;
        let is_tidy = member.name == clean_name(&member.name) && member.face <= MAX_FACES && member.pace_ms.is_none();
        is_host == (seat == 0) && member.is_always_ready() != is_host && is_tidy
    };
    (1..=MOST_SEATS).contains(&members.len()) && members.iter().enumerate().all(fits)
}
