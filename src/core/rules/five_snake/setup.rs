//! What the player chooses before a game.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The choices that hold for a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    pub opponent: Opponent,
    pub speed: Speed,
}

/// A choice that the game does not offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there is no variant called {0:?}")]
    Variant(String),
    #[error("there is no opponent called {0:?}")]
    Opponent(String),
    #[error("speed {0} is not from {min} to {max}", min = Speed::MIN.0, max = Speed::MAX.0)]
    Speed(u8),
}

/// What the snake plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// One food wins the round, and Gomoku starts again.
    #[default]
    Loop,
    /// The black stones are extra food, and the snake eats until it crashes.
    Score,
}

impl Variant {
    /// The variants, in the order that menus list them.
    pub const ALL: [Self; 2] = [Self::Loop, Self::Score];

    /// The name in stored files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loop => "loop",
            Self::Score => "score",
        }
    }
}

impl FromStr for Variant {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let found = Self::ALL.into_iter().find(|variant| variant.name() == name);
        found.ok_or_else(|| SetupError::Variant(name.to_owned()))
    }
}

/// Who plays white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// Answers the plainest threats, and otherwise plays near the last stone.
    #[default]
    Beginner,
    /// The engine, with a very short search and a large error in its evaluation.
    Casual,
    /// The engine, looking a few moves ahead.
    Strong,
    /// The engine at full strength.
    Master,
}

impl Opponent {
    /// The opponents, weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Master];

    /// The name in stored files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Strong => "strong",
            Self::Master => "master",
        }
    }
}

impl FromStr for Opponent {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let found = Self::ALL.into_iter().find(|opponent| opponent.name() == name);
        found.ok_or_else(|| SetupError::Opponent(name.to_owned()))
    }
}

/// The snake's steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Speed(u8);

impl Speed {
    /// The slowest speed.
    pub const MIN: Self = Self(1);
    /// The fastest speed.
    pub const MAX: Self = Self(10);

    pub(super) fn step_time(self) -> Duration {
        Duration::from_secs(1) / self.0.into()
    }

    pub(super) fn points_per_food(self) -> u32 {
        10 * u32::from(self.0)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(5)
    }
}

impl TryFrom<u8> for Speed {
    type Error = SetupError;

    fn try_from(steps: u8) -> Result<Self, SetupError> {
        let offered = (Self::MIN.0..=Self::MAX.0).contains(&steps);
        if offered { Ok(Self(steps)) } else { Err(SetupError::Speed(steps)) }
    }
}

impl From<Speed> for u8 {
    fn from(speed: Speed) -> Self {
        speed.0
    }
}
