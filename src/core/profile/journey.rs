//! How far the player has come on the Journey: its picture levels, and the trails that they open.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::tile_game::{JOURNEY_LEVELS, MOST_STARS, Setup, TileGame};
use crate::rules::trail::{LevelName, TrailLevel, UnknownLevel};

/// A level on the Journey's route, written as `3` for a picture level and `3-2` for one on its trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Picture(u32),
    Trail(LevelName),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    cleared: BTreeSet<u32>,
    best_ms: BTreeMap<u32, u64>,
    /// The most stars earned on each picture level. A cleared level that is not listed has one star.
    stars: BTreeMap<u32, u8>,
    /// The levels that have been won on the trails.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    trails: BTreeMap<LevelName, TrailResult>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct TrailResult {
    stars: u8,
    best_ms: Option<u64>,
}

impl Stop {
    /// Every level in the order of the route: each picture level, and then its trail.
    pub fn all() -> Vec<Stop> {
        let names = TrailLevel::names();
        let mut stops = Vec::new();
        for picture in 1..=JOURNEY_LEVELS {
            stops.push(Stop::Picture(picture));
            stops.extend(names.iter().filter(|name| u32::from(name.trail) == picture).copied().map(Stop::Trail));
        }
        stops
    }

    /// The level that a Journey game is on.
    pub fn of(game: &TileGame) -> Stop {
        game.setup().trail_level().map_or(Stop::Picture(game.level()), |level| Stop::Trail(level.name))
    }

    pub fn setup(self, seed: u64) -> Option<Setup> {
        match self {
            Stop::Picture(level) => Some(Setup::journey(level, seed)),
            Stop::Trail(name) => Some(Setup::trail(TrailLevel::named(name)?, seed)),
        }
    }

    pub fn next(self) -> Option<Stop> {
        Stop::all().into_iter().skip_while(|&stop| stop != self).nth(1)
    }

    fn previous(self) -> Option<Stop> {
        Stop::all().into_iter().rev().skip_while(|&stop| stop != self).nth(1)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::Picture(level) => level.fmt(formatter),
            Stop::Trail(name) => name.fmt(formatter),
        }
    }
}

impl FromStr for Stop {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Stop, UnknownLevel> {
        text.parse().map(Stop::Picture).or_else(|_| text.parse().map(Stop::Trail))
    }
}

impl Journey {
    /// The levels whose pictures are in the gallery.
    pub fn pictures(&self) -> impl Iterator<Item = u32> {
        self.cleared.range(1..=JOURNEY_LEVELS).copied()
    }

    /// The first picture level not yet cleared. A finished journey starts again.
    pub fn next_level(&self) -> u32 {
        (1..=JOURNEY_LEVELS).find(|level| !self.cleared.contains(level)).unwrap_or(1)
    }

    /// Where to go next: the first level of the route that has not been won, or else the first that lacks a star.
    pub fn next_stop(&self) -> Stop {
        let first_below = |stars| Stop::all().into_iter().find(|&stop| self.stars(stop) < stars);
        first_below(1).or_else(|| first_below(MOST_STARS)).unwrap_or(Stop::Picture(1))
    }

    /// A picture level opens the next one and its own trail, on which each level opens the next.
    pub fn is_open(&self, stop: Stop) -> bool {
        match stop {
            _ if self.stars(stop) > 0 => true,
            Stop::Picture(level) => level == self.next_level(),
            Stop::Trail(_) => stop.previous().is_some_and(|previous| self.stars(previous) > 0),
        }
    }

    /// The most stars that the level has earned.
    pub fn stars(&self, stop: Stop) -> u8 {
        let stars = match stop {
            Stop::Picture(level) if !self.pictures().any(|cleared| cleared == level) => None,
            Stop::Picture(level) => Some(self.stars.get(&level).copied().unwrap_or(1)),
            Stop::Trail(name) => self.trails.get(&name).map(|result| result.stars),
        };
        stars.map_or(0, |stars| stars.clamp(1, MOST_STARS))
    }

    pub fn total_stars(&self) -> u32 {
        Stop::all().into_iter().map(|stop| u32::from(self.stars(stop))).sum()
    }

    pub fn best_ms(&self, stop: Stop) -> Option<u64> {
        match stop {
            Stop::Picture(level) => self.best_ms.get(&level).copied(),
            Stop::Trail(name) => self.trails.get(&name)?.best_ms,
        }
    }

    /// Notes that the level was won. `ms` is `None` for a time that sets no record.
    pub fn note_won(&mut self, stop: Stop, stars: u8, ms: Option<u64>) {
        let stars = stars.max(self.stars(stop));
        let best_ms = self.best_ms(stop).into_iter().chain(ms).min();
        match stop {
            Stop::Picture(level) => {
                self.cleared.insert(level);
                self.stars.insert(level, stars);
                self.best_ms.extend(best_ms.map(|ms| (level, ms)));
            }
            Stop::Trail(name) => {
                self.trails.insert(name, TrailResult { stars, best_ms });
            }
        }
    }
}
