//! What a game of any kind says about itself, for the rule of records.

use serde::{Deserialize, Serialize};

/// Why a game sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    /// The board came from a code, a seed, a file or a review, so its solution could be known beforehand.
    Known,
    /// Another game has shown the same board.
    Seen,
    /// The player took help in a mode whose records allow none.
    Help,
    /// The game is behind the furthest point that it has reached, as after Load.
    WentBack,
    /// The game has no countdown, so its score cannot be compared with those of the top ten.
    Relaxed,
    /// The Daily is of a day that has passed, so its board has long been open to study.
    Late,
}

/// What Hint, Shuffle, Undo and the like take from a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HelpCost {
    /// Help is part of the game, or there is nothing left to lose.
    #[default]
    Nothing,
    /// The level earns only one star.
    Stars,
    Rank,
    /// A hint turns the first try at a puzzle into a miss.
    Miss,
}

/// What the player can see of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Hidden,
    /// The board is in view, and no clock runs on it.
    Untimed,
    /// The board is in view, and its clock runs.
    Timed,
    /// The board is cleared, and the game waits for its next level.
    Cleared,
    Over,
}

/// A game on its present board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttemptState {
    pub mode: &'static str,
    /// The game's id, which stays the same through Save and Load and in every window.
    pub game: u64,
    /// A digest of the board as it was dealt.
    pub board: u64,
    pub level: u32,
    /// How many matches, hints, shuffles, undos and props the board has had. Undo raises it too.
    pub actions: u32,
    /// The time spent on the board.
    pub ms: u64,
    pub showing: Showing,
    pub is_known: bool,
    pub had_help: bool,
    /// What help costs in this mode.
    pub help_cost: HelpCost,
    /// An earlier verdict against the game, which it keeps.
    pub forfeit: Option<Unranked>,
}

impl Showing {
    pub fn is_in_view(self) -> bool {
        matches!(self, Showing::Untimed | Showing::Timed)
    }
}

impl AttemptState {
    /// The reason that the game itself knows of. `Attempts::judge` adds those that it may have forgotten.
    pub fn unranked(&self) -> Option<Unranked> {
        if self.forfeit.is_some() {
            self.forfeit
        } else if self.is_known {
            Some(Unranked::Known)
        } else if self.had_help && self.help_cost == HelpCost::Rank {
            Some(Unranked::Help)
        } else {
            None
        }
    }

    pub fn earns_more_than_one_star(&self) -> bool {
        self.unranked().is_none() && !self.had_help
    }

    /// What the player would lose by taking help now.
    pub fn cost_of_next_help(&self) -> HelpCost {
        let is_in_play = !matches!(self.showing, Showing::Cleared | Showing::Over);
        if is_in_play && self.unranked().is_none() && !self.had_help { self.help_cost } else { HelpCost::Nothing }
    }
}
