//! Turns readings of a steady clock into game time.

use std::time::Duration;

/// A wake-up this late means that the program was frozen, and the player could not play.
const FROZEN_MS: u64 = 1500;

#[derive(Default)]
pub struct Stopwatch {
    last_ms: u64,
    expected_ms: Option<u64>,
}

impl Stopwatch {
    /// The next reading is due within this time, or never.
    pub fn expect(&mut self, ms: Option<u64>) {
        self.expected_ms = ms;
    }

    /// The milliseconds of play since the last reading.
    pub fn lap(&mut self, now: Duration) -> u64 {
        let now_ms = u64::try_from(now.as_millis()).unwrap_or(u64::MAX);
        let ms = now_ms.saturating_sub(std::mem::replace(&mut self.last_ms, now_ms));
        if self.expected_ms.is_some_and(|expected| ms <= expected + FROZEN_MS) { ms } else { 0 }
    }
}
