//! The Journey, best times, the Daily and the boards that were seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::daily::Daily;
use super::journey::{Journey, Stop};
use crate::rules::board::{Layout, Shift, digest};
use crate::rules::ranking::{AttemptState, Attempts};
use crate::rules::tile_game::{Source, TileGame, TileMode};
use crate::storage::{Damage, Document, Place, salvage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub journey: Journey,
    pub free: FreePlay,
    pub daily: Daily,
    pub seen: Attempts,
}

/// Boards whose times are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BestTime {
    Journey(Stop),
    Daily,
    Free(Box<Source>, Shift),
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
        self.best_ms_of(&BestTime::of(game)?)
    }

    pub fn best_ms_of(&self, best_time: &BestTime) -> Option<u64> {
        match best_time {
            BestTime::Journey(stop) => self.journey.best_ms(*stop),
            BestTime::Daily => self.daily.best_ms(),
            BestTime::Free(source, shift) => self.free.best_ms(source, *shift),
        }
    }

    /// Notes a cleared board. `attempt` is the game at its last match, and is judged here so that a merge with the file
    /// judges it again.
    pub fn note_cleared(&mut self, game: &TileGame, attempt: &AttemptState) {
        let setup = game.setup();
        let ms = self.seen.judge(attempt).ok().map(|missed_ms| attempt.ms + missed_ms);
        match (setup.mode, setup.day, &setup.source, ms) {
            (TileMode::Journey, ..) => {
                let stars = if ms.is_some() { game.stars() } else { 1 };
                self.journey.note_won(Stop::of(game), stars, if setup.relaxed { None } else { ms });
            }
            (TileMode::Daily, Some(day), ..) => self.daily.clear(day, ms),
            (TileMode::Free, _, source, Some(ms)) => self.free.record(source, game.shift(), ms),
            _ => {}
        }
    }
}

impl BestTime {
    /// The best time that the game's present board can be compared with.
    pub fn of(game: &TileGame) -> Option<BestTime> {
        match game.setup().mode {
            TileMode::Journey if !game.setup().relaxed => Some(BestTime::Journey(Stop::of(game))),
            TileMode::Daily => Some(BestTime::Daily),
            TileMode::Free => Some(BestTime::Free(game.setup().source.clone().into(), game.shift())),
            _ => None,
        }
    }

    /// The name of the file that keeps the best time's record.
    pub(super) fn file_name(&self) -> Option<String> {
        Some(match self {
            BestTime::Journey(stop) => format!("journey-{stop}.json"),
            BestTime::Daily => "daily.json".into(),
            BestTime::Free(source, shift) => format!("free-{}.json", FreePlay::key(source, *shift)?.replace(' ', "-")),
        })
    }
}

impl FreePlay {
    pub fn best_ms(&self, source: &Source, shift: Shift) -> Option<u64> {
        self.best_ms.get(&FreePlay::key(source, shift)?).copied()
    }

    pub fn record(&mut self, source: &Source, shift: Shift, ms: u64) {
        let best = self.best_ms(source, shift).map_or(ms, |best| best.min(ms));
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
            Source::OwnBoard(_) | Source::Tour | Source::Trail(_) => None,
        }
    }
}
