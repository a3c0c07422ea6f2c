//! Matches that follow one another quickly.

use serde::{Deserialize, Serialize};

/// The longest game time between two matches of one combo.
pub const COMBO_WINDOW_MS: u64 = 4000;
/// A shorter combo than this is not shown.
const SHOWN_FROM: u32 = 3;
/// The lengths at which a combo is called out.
const MILESTONES: [u32; 4] = [5, 10, 20, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Combo {
    #[serde(rename = "combo")]
    length: u32,
    #[serde(rename = "combo_left_ms")]
    left_ms: u64,
    /// The length of the longest combo in the whole game.
    #[serde(rename = "longest_combo")]
    longest: u32,
}

impl Combo {
    pub fn length(self) -> u32 {
        self.length
    }

    pub fn longest(self) -> u32 {
        self.longest
    }

    /// The time left for the next match, or `None` while the combo is too short to be shown.
    pub fn shown_ms(self) -> Option<u64> {
        (self.length >= SHOWN_FROM).then_some(self.left_ms)
    }

    /// The index of the milestone that the combo has just reached.
    pub fn milestone(self) -> Option<usize> {
        MILESTONES.iter().position(|&length| length == self.length)
    }

    /// The factor on a match's points in modes that score by combos. Each milestone raises it by one.
    pub fn multiplier(self) -> u32 {
        1 + MILESTONES.iter().filter(|&&length| length <= self.length).count() as u32
    }

    pub(super) fn lengthen(&mut self) {
        self.length = self.length.saturating_add(1);
        self.left_ms = COMBO_WINDOW_MS;
        self.longest = self.longest.max(self.length);
    }

    pub(super) fn pass(&mut self, ms: u64) {
        match self.left_ms.checked_sub(ms) {
            Some(left) => self.left_ms = left,
            None => self.end(),
        }
    }

    pub(super) fn end(&mut self) {
        self.length = 0;
        self.left_ms = 0;
    }

    /// Whether a game with this many pairs could have reached this combo.
    pub(super) fn is_possible(self, pairs: u64) -> bool {
        self.left_ms <= COMBO_WINDOW_MS && self.length <= self.longest && u64::from(self.longest) <= pairs
    }
}
