//! The people and computer players in a room.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::board::Face;

/// The most pairs that a seat can be given as a head start.
pub const MOST_HEAD_START: u8 = 12;

/// A member's number, which is its own for as long as the room is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub id: PlayerId,
    /// The name that a person gave. It is empty for a computer player, and for a person who gave none.
    pub name: String,
    /// The animal tile that a person chose as a portrait, or 0.
    pub face: Face,
    pub rival: Option<Rival>,
    /// Whether the member is in the blue team and not in the red one.
    pub blue: bool,
    pub ready: bool,
    /// Whether the member has lost its connection, and may yet come back.
    pub away: bool,
    pub wins: u32,
    /// The number of pairs that are gone from the member's board when a Duel begins.
    pub head_start: u8,
    /// Whether this is a second person at the host's window, who plays by keyboard.
    pub at_keyboard: bool,
    /// The time for a pair, if the computer plays this seat from a program of its own.
    pub pace_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Beginner,
    Casual,
    Strong,
    Master,
}

/// The character that a rival appears as. It has no effect on how the rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Persona {
    Bao,
    Ember,
    Rumble,
    Mochi,
    Sage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub persona: Persona,
    pub level: Level,
}

impl Level {
    /// The mean time for a pair.
    pub fn pace_ms(self) -> u64 {
        match self {
            Level::Beginner => 5000,
            Level::Casual => 3500,
            Level::Strong => 2300,
            Level::Master => 1500,
        }
    }

    /// The highest level that is no quicker than this pace, or else the lowest.
    pub fn of_pace(pace_ms: u64) -> Level {
        Level::VARIANTS.iter().copied().rfind(|level| level.pace_ms() >= pace_ms).unwrap_or(Level::Beginner)
    }
}

impl Persona {
    /// The persona's portrait among the animal tiles: the panda, fox, tiger, rabbit or owl.
    pub fn face(self) -> Face {
        [13, 22, 3, 4, 18][self as usize]
    }
}

impl PlayerId {
    pub const HOST: PlayerId = PlayerId(1);
}

impl Member {
    /// How well the computer plays this seat. A person has no level.
    pub fn level(&self) -> Option<Level> {
        match self.rival {
            Some(rival) => Some(rival.level),
            None => self.pace_ms.map(Level::of_pace),
        }
    }

    /// Whether the member lives in the host's program, and so never has to say that it is ready.
    pub fn is_always_ready(&self) -> bool {
        self.rival.is_some() || self.at_keyboard
    }
}
