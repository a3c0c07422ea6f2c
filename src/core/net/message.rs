//! The messages between a host and its guests, each a JSON object. docs/protocol.md describes them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::credential::SeatKey;
use super::error::RoomError;
use crate::rules::board::{Cell, Face};
use crate::rules::round::{Lineup, LogEntry, PlayerId, RoundConfig, TimedAction};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromGuest {
    Hello(Hello),
    Profile {
        name: String,
        face: Face,
    },
    /// Asks for a seat in the next round, or gives it up to watch.
    Sit {
        seated: bool,
    },
    /// `after` is the number of rounds so far, so that a late message cannot start a later round.
    Ready {
        after: u32,
        ready: bool,
    },
    /// `first` counts the seat's actions before these, so that they can be sent again with no harm.
    Actions {
        round: u32,
        first: usize,
        actions: Vec<TimedAction>,
    },
    Select {
        cell: Option<Cell>,
    },
    Say {
        phrase: u8,
    },
    Ping(Progress),
    Leave,
    /// A message of a later release is skipped.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub name: String,
    pub face: Face,
    /// The time for a pair, if the computer plays the guest's seat.
    pub pace_ms: Option<u64>,
    /// What the guest has of the log, if it is mending a lost connection. A program that has just started has nothing.
    pub resumes: Option<Progress>,
}

/// How much of which round's log a guest has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub round: u32,
    pub entries: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromHost {
    Welcome {
        seat: SeatKey,
    },
    Lineup(Lineup),
    /// `ms` have passed since the round's countdown began, and its log has this many `entries` so far.
    Round {
        config: RoundConfig,
        ms: u32,
        entries: usize,
    },
    Entries {
        entries: Vec<LogEntry>,
    },
    /// The tile that each seat has selected on the shared board.
    Selections {
        cells: Vec<Option<Cell>>,
    },
    Said {
        id: PlayerId,
        phrase: u8,
    },
    Ping,
    Bye {
        why: RoomError,
    },
    /// A message of a later release is skipped.
    #[serde(other)]
    Unknown,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message has only text for keys")
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Message, RoomError> {
    serde_json::from_slice(bytes).map_err(|error| {
        log::debug!("a message could not be read: {error}");
        RoomError::NotARoom
    })
}
