//! The Daily's calendar, streak and best time.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A day is late if the game has run on one of this many days after it, so setting the date back cannot mend a streak.
/// Dates further ahead are ignored, so that a clock that was once wrong by years does not make every day late.
const LATE_WITHIN_DAYS: i32 = 7;
const DAYS_REMEMBERED: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    /// Earlier releases noted the day of the last try here. The attempts have taken that over, so it is only read.
    last_tried: Option<Date>,
    cleared: BTreeSet<Date>,
    best_ms: Option<u64>,
    /// The dates on which the game has last been played in any mode, in the order in which they were met.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played_on: Vec<Date>,
    /// The days whose board was begun on a later day, or after the date had gone back. They add nothing to the streak.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    late: BTreeSet<Date>,
}

impl Daily {
    pub fn was_tried(&self, day: Date) -> bool {
        self.last_tried == Some(day) || self.was_cleared(day)
    }

    pub fn was_cleared(&self, day: Date) -> bool {
        self.cleared.contains(&day)
    }

    pub fn is_late(&self, day: Date) -> bool {
        self.late.contains(&day)
    }

    pub fn best_ms(&self) -> Option<u64> {
        self.best_ms
    }

    /// The number of days cleared in a row. Today's board, while it is still open, does not break the run.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |day: Date| self.was_cleared(day) && !self.is_late(day);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!counts(today))).take_while(|&day| counts(day)).count()
    }

    pub fn was_played_on(&self, day: Date) -> bool {
        self.played_on.contains(&day)
    }

    pub fn note_played_on(&mut self, today: Date) {
        if !self.was_played_on(today) {
            self.played_on.push(today);
            self.played_on.drain(..self.played_on.len().saturating_sub(DAYS_REMEMBERED));
        }
    }

    /// Marks a day as late if its board is still to be cleared, and the day has passed or the date has gone back to it.
    /// Call it as that board begins.
    pub fn mark_if_late(&mut self, day: Date, today: Date) {
        if !self.was_cleared(day) && (day < today || self.has_seen_date_after(day)) {
            self.late.insert(day);
        }
    }

    /// Notes that the day's board was cleared. `ms` is `None` for a time that sets no record.
    pub fn clear(&mut self, day: Date, ms: Option<u64>) {
        self.cleared.insert(day);
        if let Some(ms) = ms {
            self.best_ms = Some(self.best_ms.map_or(ms, |best| best.min(ms)));
        }
    }

    fn has_seen_date_after(&self, day: Date) -> bool {
        let last = day.saturating_add(LATE_WITHIN_DAYS.days());
        let mut dates = self.played_on.iter().chain(&self.cleared).chain(&self.last_tried);
        dates.any(|&date| day < date && date <= last)
    }
}
