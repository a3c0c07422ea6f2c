//! The commands that a tile game takes, and the events that it returns.

use serde::{Deserialize, Serialize};

use super::combo::Combo;
use super::luck::Luck;
use super::prop::{Attack, Prop};
use crate::rules::board::{Cell, Link, Mark, Pair, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The player has selected a tile. In some modes the clock waits for that.
    StartClock,
    Match(Pair),
    Hint,
    /// Shows this pair as the hint. The solver's choice could differ between two copies of a shared game.
    HintAt(Pair),
    /// The player asks whether the board can still be won.
    AskOutlook,
    Shuffle,
    /// Removes this tile and an equal one, wherever that lies.
    Bomb(Cell),
    /// Removes these two equal tiles with a bomb.
    BombTwins(Pair),
    Freeze,
    /// Uses a prop up, with no effect on this board.
    Spend(Prop),
    ApplyAttack(Attack),
    /// Ends the game, because its round has been decided elsewhere.
    End(Ending),
    Undo,
    Redo,
    Rewind,
    /// Starts the next level, or uncovers it if it has been dealt.
    NextLevel,
    /// Deals the next level, and leaves it covered with its clock stopped.
    DealCovered,
    TimePassed {
        ms: u64,
    },
}

impl Command {
    /// The prop that the command uses up.
    pub(super) fn prop(self) -> Option<Prop> {
        match self {
            Command::Hint | Command::HintAt(_) => Some(Prop::Hint),
            Command::Shuffle => Some(Prop::Shuffle),
            Command::Bomb(_) | Command::BombTwins(_) => Some(Prop::Bomb),
            Command::Freeze => Some(Prop::Freeze),
            Command::Spend(prop) => Some(prop),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt,
    ClockStarted,
    Matched(Match),
    Lucky(Luck),
    Hinted(Hint),
    AskedOutlook,
    Shuffled {
        at_dead_end: bool,
    },
    /// A shuffle found no winnable board that kept this kind of obstacle, so all of them were removed.
    ObstaclesRemoved(Mark),
    Earned(Prop),
    Frozen,
    Spent(Prop),
    Attacked(Attack),
    Undone,
    Redone,
    Rewound {
        matches: usize,
        to: Outlook,
    },
    DeadEnd,
    LevelCleared(Bonus),
    Over(Ending),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Pair,
    /// The line that joined the tiles, or `None` if a bomb took them.
    pub link: Option<Link>,
    pub slides: Vec<Slide>,
    /// The tiles that have lost their ice, lock or veil, each with the mark that it had.
    pub freed: Vec<(Cell, Mark)>,
    /// The cells from which the match took a key, and a tile to rescue.
    pub keys: Vec<Cell>,
    pub rescued: Vec<Cell>,
    pub points: u32,
    /// The time that the match added to the clock.
    pub gained_ms: u64,
    pub combo: Combo,
    pub pairs_left: usize,
}

impl Match {
    /// The cells that the match has freed of this kind of obstacle.
    pub fn freed_of(&self, obstacle: Mark) -> Vec<Cell> {
        self.freed.iter().filter(|&&(_, mark)| mark == obstacle).map(|&(cell, _)| cell).collect()
    }
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotPlaying,
    NoLine,
    NoneLeft(Prop),
    AlreadyFrozen,
    NoPair,
    NothingToUndo,
    NothingToRedo,
    UndoCosts(u32),
    NoGoingBack,
    NoRewind,
    NoSuchProp,
    /// A puzzle gives no hint after a move that loses.
    AlreadyLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Victory,
    TimeUp,
    NoMoves,
    /// Too few matches were left for the goal of a trail's level.
    GoalMissed,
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
    /// The bonus for the level's number. Rush pays only this line, and the other modes pay only the others.
    #[serde(default)]
    pub level: BonusLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BonusLine {
    pub count: u32,
    pub points: u32,
}

impl Bonus {
    pub fn lines(&self) -> [BonusLine; 4] {
        [self.seconds, self.hints, self.shuffles, self.level]
    }

    pub fn total(&self) -> u32 {
        self.lines().iter().fold(0, |total, line| total.saturating_add(line.points))
    }
}
