//! What goes into a game, and what comes out.

use serde::{Deserialize, Serialize};

use super::combo::Combo;
use super::luck::Luck;
use crate::rules::board::{Link, Pair, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The player has picked a tile up, which is what some modes' clocks wait for.
    StartClock,
    Match(Pair),
    Hint,
    Shuffle,
    Undo,
    Redo,
    Rewind,
    NextLevel,
    TimePassed {
        ms: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt,
    ClockStarted,
    Matched(Match),
    Lucky(Luck),
    Hinted(Hint),
    Shuffled { at_dead_end: bool },
    Undone,
    Redone,
    Rewound { matches: usize, to: Outlook },
    DeadEnd,
    LevelCleared(Bonus),
    Over(Ending),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Pair,
    pub link: Link,
    pub slides: Vec<Slide>,
    pub points: u32,
    /// What the clock has gained, to the nearest second.
    pub seconds: u32,
    pub combo: Combo,
    pub pairs_left: usize,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotPlaying,
    NoLine,
    NoHints,
    NoShuffles,
    NoPair,
    NothingToUndo,
    NothingToRedo,
    UndoCosts(u32),
    NotInThisMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Victory,
    TimeUp,
    NoMoves,
}

/// Whether the board can still be cleared without a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    Winnable,
    Lost,
    Unsure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pair: Pair,
    pub outlook: Outlook,
}

/// The points for a cleared level, line by line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub seconds: BonusLine,
    pub hints: BonusLine,
    pub shuffles: BonusLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BonusLine {
    pub count: u32,
    pub points: u32,
}

impl Bonus {
    pub fn lines(&self) -> [BonusLine; 3] {
        [self.seconds, self.hints, self.shuffles]
    }

    pub fn total(&self) -> u32 {
        self.lines().iter().fold(0, |total, line| total.saturating_add(line.points))
    }
}
