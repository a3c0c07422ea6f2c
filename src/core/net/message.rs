//! The protocol's messages, one JSON object a line. docs/protocol.md describes them.

use std::io::{BufRead, Read};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::trouble::Trouble;
use crate::rules::duel::{Lineup, LogEntry, RoundConfig, TimedAction};

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromGuest {
    Hello(Hello),
    /// For the round after this one.
    Ready {
        after: u32,
        ready: bool,
    },
    /// `first` counts the seat's acts before these, so that they can be sent again with no harm.
    Acts {
        round: u32,
        first: usize,
        acts: Vec<TimedAction>,
    },
    Ping(Progress),
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub code: String,
    pub name: String,
    /// That of a seat that the guest had before its connection was lost.
    pub token: Option<u64>,
    /// The time for a pair, if the computer plays the guest's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace_ms: Option<u64>,
    #[serde(flatten)]
    pub progress: Progress,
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
        id: u32,
        token: u64,
    },
    Lineup(Lineup),
    /// `ms` have passed since its countdown began.
    Round {
        terms: RoundConfig,
        ms: u32,
    },
    Entries {
        entries: Vec<LogEntry>,
    },
    Ping,
    Bye {
        why: Trouble,
    },
}

/// Why nothing more comes from a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    UnknownHost,
    Closed,
    /// A line was too long or no message, or they came too fast.
    Junk,
    OtherVersion,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut object = json!(message);
    object["version"] = VERSION.into();
    format!("{object}\n").into_bytes()
}

pub fn read_message<T: DeserializeOwned>(reader: &mut impl BufRead) -> Result<T, Break> {
    #[derive(Deserialize)]
    struct Stamp {
        version: u64,
    }

    let mut line = Vec::new();
    reader.take(MOST_BYTES).read_until(b'\n', &mut line).map_err(|_| Break::Closed)?;
    match serde_json::from_slice(&line) {
        _ if !line.ends_with(b"\n") && line.len() < MOST_BYTES as usize => Err(Break::Closed),
        Ok(Stamp { version: VERSION }) if line.ends_with(b"\n") => {
            serde_json::from_slice(&line).map_err(|_| Break::Junk)
        }
        Ok(Stamp { version }) if version != VERSION => Err(Break::OtherVersion),
        _ => Err(Break::Junk),
    }
}
