//! A guest as its host sees it: its connection, and what it has been told.

use super::limits::{CONNECTION_TIMEOUT_MS, ITEMS_A_MESSAGE, PING_MS};
use super::local_round::LocalRound;
use super::state::RoomState;
use crate::net::{ConnectionId, FromHost, Progress, SeatKey};
use crate::rules::board::Cell;
use crate::rules::round::Lineup;

pub(super) struct Peer {
    pub key: SeatKey,
    pub connection: Option<ConnectionId>,
    pub silent_ms: u64,
    /// What the guest says that it has of the log.
    pub reported: Progress,
    told: Progress,
    told_lineup: Option<Lineup>,
    told_selections: Vec<Option<Cell>>,
    ms_since_ping: u64,
    ms_since_welcome: u64,
}

impl Peer {
    pub fn new(key: SeatKey, connection: ConnectionId, progress: Progress) -> Peer {
        Peer {
            key,
            connection: Some(connection),
            silent_ms: 0,
            reported: progress,
            told: progress,
            told_lineup: None,
            told_selections: Vec::new(),
            ms_since_ping: 0,
            ms_since_welcome: 0,
        }
    }

    pub fn pass(&mut self, ms: u64) {
        self.silent_ms += ms;
        self.ms_since_ping += ms;
        self.ms_since_welcome += ms;
    }

    pub fn is_away(&self) -> bool {
        self.connection.is_none() || self.silent_ms >= CONNECTION_TIMEOUT_MS
    }

    /// Whether the guest has missed a ping, or will have once `ms` have passed.
    pub fn has_missed_a_ping(&self, ms: u64) -> bool {
        self.connection.is_none() || self.silent_ms + ms >= 2 * PING_MS
    }

    /// Whether the guest may have made moves that have not come yet. The answer to a welcome takes a moment too.
    pub fn may_be_delayed(&self, ms: u64) -> bool {
        self.has_missed_a_ping(ms) || self.ms_since_welcome < 2 * PING_MS
    }

    /// The messages that bring the guest up to date. Joining, coming back and watching all take this one path.
    pub fn next_messages(&mut self, state: &RoomState) -> Vec<FromHost> {
        let mut messages = Vec::new();
        if self.told_lineup.as_ref() != Some(&state.lineup) {
            self.told_lineup = Some(state.lineup.clone());
            messages.push(FromHost::Lineup(state.lineup.clone()));
        }
        if let Some(local) = state.local.as_ref().filter(|local| self.follows(local)) {
            self.tell_round(local, &mut messages);
        }
        if self.ms_since_ping >= PING_MS {
            self.ms_since_ping = 0;
            messages.push(FromHost::Ping);
        }
        messages
    }

    /// A round that ended before the guest came is of no interest to it.
    pub fn follows(&self, local: &LocalRound) -> bool {
        let config = local.round.config();
        !local.round.is_over() || self.told.round == config.number || config.seat_of(self.key.id).is_some()
    }

    fn tell_round(&mut self, local: &LocalRound, messages: &mut Vec<FromHost>) {
        let log = local.round.log();
        if self.told.round != local.progress().round {
            let ms = local.clock_ms.try_into().unwrap_or(u32::MAX);
            messages.push(FromHost::Round { config: local.round.config().clone(), ms, entries: log.len() });
            self.told.entries = 0;
            self.told_selections.clear();
        }
        for entries in log.get(self.told.entries..).unwrap_or_default().chunks(ITEMS_A_MESSAGE) {
            messages.push(FromHost::Entries { entries: entries.to_vec() });
        }
        self.told = local.progress();
        if local.is_together() && self.told_selections != local.selections {
            self.told_selections = local.selections.clone();
            messages.push(FromHost::Selections { cells: local.selections.clone() });
        }
    }
}
