//! Matches that follow one another quickly.

use serde::{Deserialize, Serialize};

/// Of game time, from one match to the next.
pub const COMBO_WINDOW_MS: u64 = 4000;
const SHOWN_FROM: u32 = 3;
const MILESTONES: [u32; 4] = [5, 10, 20, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Combo {
    #[serde(rename = "combo")]
    length: u32,
    #[serde(rename = "combo_left_ms")]
    left_ms: u64,
    /// Of the whole game.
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

    /// The time that is left to lengthen it, once it is long enough to be shown.
    pub fn shown_ms(self) -> Option<u64> {
        (self.length >= SHOWN_FROM).then_some(self.left_ms)
    }

    /// Which call-out it has just earned, from 0.
    pub fn milestone(self) -> Option<usize> {
        MILESTONES.iter().position(|&length| length == self.length)
    }

    /// Where combos pay, each call-out raises the points of a match.
    pub fn multiplier(self) -> u32 {
        1 + MILESTONES.iter().filter(|&&length| length <= self.length).count() as u32
    }

    pub(super) fn lengthen(&mut self) {
        self.length = self.length.saturating_add(1);
        (self.left_ms, self.longest) = (COMBO_WINDOW_MS, self.longest.max(self.length));
    }

    pub(super) fn pass(&mut self, ms: u64) {
        match self.left_ms.checked_sub(ms) {
            Some(left) => self.left_ms = left,
            None => self.end(),
        }
    }

    pub(super) fn end(&mut self) {
        (self.length, self.left_ms) = (0, 0);
    }

    /// In a game of so many pairs.
    pub(super) fn is_possible(self, pairs: u64) -> bool {
        self.left_ms <= COMBO_WINDOW_MS && self.length <= self.longest && u64::from(self.longest) <= pairs
    }
}
