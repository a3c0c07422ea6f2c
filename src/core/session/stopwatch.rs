//! Turns readings of a steady clock into game time.

use std::time::Duration;

/// A wake-up this late means that the program was frozen, and the player could not play.
const FROZEN_MS: u64 = 1500;

/// The time between two readings, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elapsed {
    Played(u64),
    Frozen(u64),
}

#[derive(Default)]
pub struct Stopwatch {
    last_ms: u64,
    expected_ms: Option<u64>,
}

impl Stopwatch {
    /// Sets the time within which the next reading is due. With `None` no clock is running, so no time will count.
    pub fn expect(&mut self, ms: Option<u64>) {
        self.expected_ms = ms;
    }

    /// Takes a reading, and returns the time since the last one.
    pub fn lap(&mut self, now: Duration) -> Elapsed {
        let now_ms = u64::try_from(now.as_millis()).unwrap_or(u64::MAX);
        let ms = now_ms.saturating_sub(self.last_ms);
        self.last_ms = now_ms;
        match self.expected_ms {
            Some(expected) if ms > expected + FROZEN_MS => Elapsed::Frozen(ms),
            Some(_) => Elapsed::Played(ms),
            None => Elapsed::Played(0),
        }
    }
}
