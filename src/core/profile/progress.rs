//! The Journey, best times, the Daily and the boards that were seen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::daily::Daily;
use crate::rules::board::{Layout, Shift, digest};
use crate::rules::ranking::{AttemptState, Attempts};
use crate::rules::tile_game::{JOURNEY_LEVELS, MOST_STARS, Source, TileGame, TileMode};
use crate::storage::{Damage, Document, Place, salvage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub journey: Journey,
    pub free: FreePlay,
    pub daily: Daily,
    pub seen: Attempts,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    cleared: BTreeSet<u32>,
    best_ms: BTreeMap<u32, u64>,
    /// The most stars earned on each level. A cleared level that is not listed has one star.
    stars: BTreeMap<u32, u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FreePlay {
    /// The best times, keyed by size or map and by shift, such as `16x9 left` or `heart none`.
    best_ms: BTreeMap<String, u64>,
}

impl Document for Progress {
    const VERSION: u64 = 3;

    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Progress, Damage> {
        salvage(stored, lost)
    }
}

impl Progress {
    /// The best time that the game's present board can be compared with.
    pub fn best_ms(&self, game: &TileGame) -> Option<u64> {
        match (game.setup().mode, &game.setup().source) {
            (TileMode::Journey, _) if game.setup().relaxed => None,
            (TileMode::Journey, _) => self.journey.best_ms(game.level()),
            (TileMode::Daily, _) => self.daily.best_ms(),
            (TileMode::Free, source) => self.free.best_ms(source, game.shift()),
            _ => None,
        }
    }

    /// Notes a cleared board. `attempt` is the game at its last match, and is judged here so that a merge with the file
    /// judges it again.
    pub fn note_cleared(&mut self, game: &TileGame, attempt: &AttemptState) {
        let setup = game.setup();
        let ms = self.seen.judge(attempt).ok().map(|missed_ms| attempt.ms + missed_ms);
        match (setup.mode, setup.day, &setup.source, ms) {
            (TileMode::Journey, ..) => {
                self.journey.clear(game.level(), if setup.relaxed { None } else { ms });
                let stars = if ms.is_some() { game.stars() } else { 1 };
                self.journey.stars.insert(game.level(), stars.max(self.journey.stars(game.level())));
            }
            (TileMode::Daily, Some(day), ..) => self.daily.clear(day, ms),
            (TileMode::Free, _, source, Some(ms)) => self.free.record(source, game.shift(), ms),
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

    pub fn is_open(&self, level: u32) -> bool {
        level == self.next_level() || self.pictures().any(|cleared| cleared == level)
    }

    /// The most stars that the level has earned.
    pub fn stars(&self, level: u32) -> u8 {
        if self.cleared.contains(&level) {
            self.stars.get(&level).map_or(1, |&stars| stars.clamp(1, MOST_STARS))
        } else {
            0
        }
    }

    pub fn best_ms(&self, level: u32) -> Option<u64> {
        self.best_ms.get(&level).copied()
    }

    /// Notes that the level was cleared. `ms` is `None` for a time that sets no record.
    pub fn clear(&mut self, level: u32, ms: Option<u64>) {
        self.cleared.insert(level);
        if let Some(ms) = ms {
            self.best_ms.insert(level, quicker(self.best_ms(level), ms));
        }
    }
}

impl FreePlay {
    pub fn best_ms(&self, source: &Source, shift: Shift) -> Option<u64> {
        self.best_ms.get(&FreePlay::key(source, shift)?).copied()
    }

    pub fn record(&mut self, source: &Source, shift: Shift, ms: u64) {
        let best = quicker(self.best_ms(source, shift), ms);
        if let Some(key) = FreePlay::key(source, shift) {
            self.best_ms.insert(key, best);
        }
    }

    /// The sizes and built-in maps that have a time.
    pub fn layouts(&self) -> Vec<Layout> {
        let mut layouts: Vec<Layout> =
            self.best_ms.keys().filter_map(|key| key.split_once(' ')?.0.parse().ok()).collect();
        layouts.dedup();
        layouts
    }

    /// The key of a best time. A player's own map is keyed by its cells, so it keeps its times when it is renamed and
    /// loses them when it is changed.
    fn key(source: &Source, shift: Shift) -> Option<String> {
        match source {
            Source::Layout(layout) => Some(format!("{layout} {shift}")),
            Source::OwnMap(shape) => {
                Some(format!("own-{:x} {shift}", digest(0, shape.sketch().trimmed().to_string().bytes())))
            }
            Source::OwnBoard(_) | Source::Tour => None,
        }
    }
}

fn quicker(best: Option<u64>, ms: u64) -> u64 {
    best.map_or(ms, |best| best.min(ms))
}
