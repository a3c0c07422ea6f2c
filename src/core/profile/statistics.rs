//! How much has been played in each mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::{Damage, Document, Place, salvage};

/// This many games of a mode are kept by id, so that each is counted once however often it is reported.
const RECENT_GAMES: usize = 50;

/// The history of each mode, by the mode's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    modes: BTreeMap<String, History>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct History {
    /// The sum of the games that are no longer in `recent`.
    earlier: Tally,
    /// The latest games, from oldest to newest.
    recent: Vec<Played>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub games: u64,
    /// The number of boards cleared, or of Gomoku games won.
    pub wins: u64,
    pub pairs: u64,
    pub ms: u64,
    pub longest_combo: u32,
}

/// One game, as far as it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: u64,
    #[serde(flatten)]
    pub tally: Tally,
    /// The value for the mode's chart: a score, or the milliseconds for a pair.
    pub result: Option<u32>,
}

impl Document for Statistics {
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Statistics, Damage> {
        salvage(stored, lost)
    }
}

impl Statistics {
    /// Adds a game to the statistics. Of two reports of one game, the one that has come further is kept.
    pub fn note(&mut self, mode: &str, played: Played) {
        let history = self.modes.entry(mode.to_owned()).or_default();
        let progress = |played: &Played| (played.tally.wins, played.tally.pairs, played.tally.ms);
        match history.recent.iter_mut().find(|known| known.game == played.game) {
            Some(known) if progress(known) <= progress(&played) => *known = played,
            Some(_) => {}
            None => history.recent.push(played),
        }
        let oldest = history.recent.drain(..history.recent.len().saturating_sub(RECENT_GAMES));
        history.earlier = oldest.fold(history.earlier, Tally::plus);
    }

    pub fn total(&self, mode: &str) -> Tally {
        self.modes
            .get(mode)
            .map(|history| history.recent.iter().copied().fold(history.earlier, Tally::plus))
            .unwrap_or_default()
    }

    /// The chart values of the recent games, from oldest to newest.
    pub fn results(&self, mode: &str) -> Vec<u32> {
        self.modes.get(mode).iter().flat_map(|history| &history.recent).filter_map(|played| played.result).collect()
    }
}

impl Tally {
    fn plus(self, Played { tally: other, .. }: Played) -> Tally {
        Tally {
            games: self.games.saturating_add(other.games),
            wins: self.wins.saturating_add(other.wins),
            pairs: self.pairs.saturating_add(other.pairs),
            ms: self.ms.saturating_add(other.ms),
            longest_combo: self.longest_combo.max(other.longest_combo),
        }
    }
}
