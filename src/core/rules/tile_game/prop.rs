//! The props, and how many of each a player holds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prop {
    Hint,
    Shuffle,
    Bomb,
    Freeze,
    #[serde(untagged)]
    Attack(Attack),
}

/// A prop that is thrown at another seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    Mirror,
    Fog,
    Extra,
}

impl Attack {
    /// The attack that takes the place of this one where it would land twice in a row.
    pub fn substitute(self) -> Attack {
        match self {
            Attack::Mirror => Attack::Fog,
            Attack::Fog => Attack::Extra,
            Attack::Extra => Attack::Mirror,
        }
    }
}

/// How many of each prop a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Hand {
    pub hints: u32,
    pub shuffles: u32,
    #[serde(default)]
    pub bombs: u32,
    #[serde(default)]
    pub freezes: u32,
    #[serde(skip)]
    pub attacks: [u32; 3],
}

impl Hand {
    pub fn count(&self, prop: Prop) -> u32 {
        match prop {
            Prop::Hint => self.hints,
            Prop::Shuffle => self.shuffles,
            Prop::Bomb => self.bombs,
            Prop::Freeze => self.freezes,
            Prop::Attack(attack) => self.attacks[attack as usize],
        }
    }

    pub fn count_mut(&mut self, prop: Prop) -> &mut u32 {
        match prop {
            Prop::Hint => &mut self.hints,
            Prop::Shuffle => &mut self.shuffles,
            Prop::Bomb => &mut self.bombs,
            Prop::Freeze => &mut self.freezes,
            Prop::Attack(attack) => &mut self.attacks[attack as usize],
        }
    }
}
