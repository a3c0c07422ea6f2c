//! What a round's log is made of.

use serde::{Deserialize, Serialize};

use crate::rules::board::Pair;
use crate::rules::tile_game::{Attack, Command, Prop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Match(Pair),
    Bomb(Pair),
    Hint,
    Shuffle,
    /// With no target, or one that is no opponent any more, it goes to the leading opponent.
    Throw {
        attack: Attack,
        target: Option<usize>,
    },
    Land(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    /// By the seat's own clock, so that a slow network breaks no combo.
    pub ms: u64,
    pub action: Action,
}

/// Why a seat is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Idle,
    Left,
    /// Its connection was lost.
    Gone,
    Foul,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Act(Act),
    Out(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// By the host's clock.
    pub at: u64,
    pub seat: usize,
    #[serde(flatten)]
    pub deed: Deed,
}

impl Action {
    /// What it does to the seat's own game.
    pub fn command(self) -> Command {
        match self {
            Action::Match(pair) => Command::Match(pair),
            Action::Bomb(pair) => Command::BombTwins(pair),
            // Which pair it shows depends on the solver, and matters only to its own player.
            Action::Hint => Command::Spend(Prop::Hint),
            Action::Shuffle => Command::Shuffle,
            Action::Throw { attack, .. } => Command::Spend(Prop::Attack(attack)),
            Action::Land(attack) => Command::ApplyAttack(attack),
        }
    }

    pub fn takes_pair(self) -> bool {
        matches!(self, Action::Match(_) | Action::Bomb(_))
    }
}
