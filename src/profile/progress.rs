//! The Journey, best times and the Daily streak.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::sightings::Sightings;
use crate::rules::board::{Layout, Shift, Size};
use crate::rules::tile_game::{JOURNEY_LEVELS, Source, TileGame, TileMode};
use crate::storage::{Damage, Document, Place, salvage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub journey: Journey,
    pub free: FreePlay,
    pub daily: Daily,
    pub seen: Sightings,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    cleared: BTreeSet<u32>,
    best_ms: BTreeMap<u32, u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FreePlay {
    /// By size and shift, such as `16x9 left`.
    best_ms: BTreeMap<String, u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    last_tried: Option<Date>,
    cleared: BTreeSet<Date>,
    best_ms: Option<u64>,
}

impl Document for Progress {
    const VERSION: u64 = 2;

    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Progress, Damage> {
        salvage(stored, lost)
    }
}

impl Progress {
    /// The best time that the game's present board can be compared with.
    pub fn best_ms(&self, game: &TileGame) -> Option<u64> {
        match (game.setup().mode, &game.setup().source) {
            (TileMode::Journey, _) => self.journey.best_ms(game.level()),
            (TileMode::Daily, _) => self.daily.best_ms(),
            (TileMode::Free, Source::Layout(Layout::Rectangle(size))) => self.free.best_ms(*size, game.shift()),
            _ => None,
        }
    }

    pub fn note_cleared(&mut self, game: &TileGame) {
        let (setup, ms) = (game.setup(), self.seen.admit(game).then_some(game.clock().spent_ms));
        match (setup.mode, setup.day, &setup.source, ms) {
            (TileMode::Journey, ..) => self.journey.clear(game.level(), ms),
            (TileMode::Daily, Some(day), ..) => self.daily.clear(day, ms),
            (TileMode::Free, _, Source::Layout(Layout::Rectangle(size)), Some(ms)) => {
                self.free.record(*size, game.shift(), ms);
            }
            _ => {}
        }
    }
}

impl Journey {
    /// The levels whose pictures are in the gallery.
    pub fn pictures(&self) -> impl Iterator<Item = u32> {
        self.cleared.range(1..=JOURNEY_LEVELS).copied()
    }

    /// The first level not yet cleared. A finished journey starts again.
    pub fn next_level(&self) -> u32 {
        (1..=JOURNEY_LEVELS).find(|level| !self.cleared.contains(level)).unwrap_or(1)
    }

    pub fn best_ms(&self, level: u32) -> Option<u64> {
        self.best_ms.get(&level).copied()
    }

    /// `ms` is `None` for a time that sets no record.
    pub fn clear(&mut self, level: u32, ms: Option<u64>) {
        self.cleared.insert(level);
        if let Some(ms) = ms {
            self.best_ms.insert(level, quicker(self.best_ms(level), ms));
        }
    }
}

impl FreePlay {
    pub fn best_ms(&self, size: Size, shift: Shift) -> Option<u64> {
        self.best_ms.get(&FreePlay::key(size, shift)).copied()
    }

    pub fn record(&mut self, size: Size, shift: Shift, ms: u64) {
        self.best_ms.insert(FreePlay::key(size, shift), quicker(self.best_ms(size, shift), ms));
    }

    fn key(size: Size, shift: Shift) -> String {
        format!("{size} {shift}")
    }
}

impl Daily {
    pub fn was_tried(&self, day: Date) -> bool {
        self.last_tried == Some(day) || self.was_cleared(day)
    }

    pub fn was_cleared(&self, day: Date) -> bool {
        self.cleared.contains(&day)
    }

    pub fn best_ms(&self) -> Option<u64> {
        self.best_ms
    }

    /// Days cleared in a row. Today's board, while it is still open, does not break the run.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.was_cleared(today))).take_while(|&day| self.was_cleared(day)).count()
    }

    pub fn begin(&mut self, day: Date) {
        self.last_tried = Some(day);
    }

    /// `ms` is `None` for a time that sets no record.
    pub fn clear(&mut self, day: Date, ms: Option<u64>) {
        self.cleared.insert(day);
        if let Some(ms) = ms {
            self.best_ms = Some(quicker(self.best_ms, ms));
        }
    }
}

fn quicker(best: Option<u64>, ms: u64) -> u64 {
    best.map_or(ms, |best| best.min(ms))
}
