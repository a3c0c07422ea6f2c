//! A level's clock, in milliseconds. The clock never reads the real time, and is told how much has passed.

use serde::{Deserialize, Serialize};

pub(super) const SECOND: u64 = 1000;
const WARNING_MS: u64 = 10 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub started: bool,
    pub spent_ms: u64,
    /// The time left on a countdown, or `None` for a clock that counts up.
    pub left_ms: Option<u64>,
    /// The time left of a Freeze, during which the countdown stands still while play goes on.
    #[serde(default)]
    pub frozen_ms: u64,
    /// The time left of a Fog, during which faces show only where the player points.
    #[serde(skip)]
    pub fog_ms: u64,
}

impl Clock {
    pub(super) fn new(limit_seconds: Option<u32>, started: bool) -> Clock {
        Clock { started, spent_ms: 0, left_ms: limit_seconds.map(milliseconds), frozen_ms: 0, fog_ms: 0 }
    }

    /// The seconds that the player sees. A countdown rounds up, so it shows 0 only when the time is really up.
    pub fn shown_seconds(&self) -> u32 {
        let seconds = self.left_ms.map_or(self.spent_ms / SECOND, |left| left.div_ceil(SECOND));
        u32::try_from(seconds).unwrap_or(u32::MAX)
    }

    pub fn frozen_seconds(&self) -> u64 {
        self.frozen_ms.div_ceil(SECOND)
    }

    pub fn ms_until_next_second(&self) -> u64 {
        let countdown_ms = if self.frozen_ms > 0 { Some(self.frozen_ms) } else { self.left_ms };
        match countdown_ms {
            Some(left) => (left + SECOND - 1) % SECOND + 1,
            None => SECOND - self.spent_ms % SECOND,
        }
    }

    pub fn is_nearly_out(&self) -> bool {
        self.frozen_ms == 0 && self.left_ms.is_some_and(|left| left <= WARNING_MS)
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.left_ms == Some(0)
    }

    /// Advances the clock, and returns the part of `ms` in which it was not frozen.
    pub(super) fn pass(&mut self, ms: u64) -> u64 {
        let frozen = ms.min(self.frozen_ms);
        let counted = ms - frozen;
        self.frozen_ms -= frozen;
        self.fog_ms = self.fog_ms.saturating_sub(ms);
        self.spent_ms = self.spent_ms.saturating_add(frozen + self.left_ms.map_or(counted, |left| left.min(counted)));
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(counted));
        counted
    }

    /// Adds time up to the limit, and returns how much was added. Time that luck has put above the limit stays.
    pub(super) fn top_up(&mut self, ms: u64, limit_seconds: u32) -> u64 {
        let Some(left) = &mut self.left_ms else { return 0 };
        let gain = ms.min(milliseconds(limit_seconds).saturating_sub(*left));
        *left += gain;
        gain
    }

    /// Adds seconds to a countdown, or takes them away. A penalty leaves at least one second.
    pub(super) fn adjust(&mut self, seconds: i32) {
        let change = i64::from(seconds) * SECOND.cast_signed();
        self.left_ms = self.left_ms.map(|left| left.saturating_add_signed(change).max(SECOND));
    }
}

pub(super) fn milliseconds(seconds: u32) -> u64 {
    u64::from(seconds) * SECOND
}
