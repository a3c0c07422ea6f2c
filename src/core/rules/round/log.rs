//! The entries of a round's log.

use serde::{Deserialize, Serialize};

use crate::rules::board::Pair;
use crate::rules::tile_game::{Attack, Command, Prop};

/// Something that a seat does to its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Match(Pair),
    Bomb(Pair),
    /// Spends a Hint and shows nothing, as the computer does.
    Hint,
    HintAt(Pair),
    Shuffle,
    Freeze,
    /// Spends an attack. With no target, or one that is no opponent any more, it goes to the leading opponent.
    Throw {
        attack: Attack,
        target: Option<usize>,
    },
    /// Lets an opponent's attack take effect on the seat's own board.
    Land(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedAction {
    /// The time by the seat's own clock, so that a slow network breaks no combo.
    pub ms: u64,
    pub action: Action,
}

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Idle,
    Left,
    /// The seat's connection was lost.
    Gone,
    /// The seat sent an illegal action, or never let an attack land.
    Foul,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LogEvent {
    #[serde(rename = "act")]
    Action(TimedAction),
    Out(Exit),
    /// The seat's next action lost a race on the shared board, and had no effect.
    Lapsed {},
    /// A seat that was out of a Together round plays again.
    Back {},
    /// The shared clock has run out. The entry's seat means nothing.
    TimeUp {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// The time by the host's clock.
    pub at: u64,
    pub seat: usize,
    #[serde(flatten)]
    pub event: LogEvent,
}

/// An attack that one seat has thrown at another, and the time at which it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingAttack {
    pub from: usize,
    pub to: usize,
    pub attack: Attack,
    pub lands_at: u64,
}

impl Action {
    /// The command that this action gives to the game on its board.
    pub fn command(self) -> Command {
        match self {
            Action::Match(pair) => Command::Match(pair),
            Action::Bomb(pair) => Command::BombTwins(pair),
            Action::Hint => Command::Spend(Prop::Hint),
            Action::HintAt(pair) => Command::HintAt(pair),
            Action::Shuffle => Command::Shuffle,
            Action::Freeze => Command::Freeze,
            Action::Throw { attack, .. } => Command::Spend(Prop::Attack(attack)),
            Action::Land(attack) => Command::ApplyAttack(attack),
        }
    }

    pub fn takes_pair(self) -> bool {
        matches!(self, Action::Match(_) | Action::Bomb(_))
    }
}
