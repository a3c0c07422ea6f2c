//! Describes a tile game to the rule that decides whether a result sets a record.

use super::state::{Phase, TileGame};
use crate::rules::board::digest;
use crate::rules::ranking::{AttemptState, Showing, Unranked};

impl TileGame {
    /// Returns the state of this attempt. `is_in_view` says whether the player can see the tiles.
    pub fn attempt(&self, is_in_view: bool) -> AttemptState {
        let showing = match self.phase {
            Phase::Over(_) => Showing::Over,
            Phase::BetweenLevels => Showing::Cleared,
            Phase::Playing if !is_in_view => Showing::Hidden,
            Phase::Playing if self.clock.started => Showing::Timed,
            Phase::Playing => Showing::Untimed,
        };
        // A relaxed Journey still earns stars, so it has a result to judge.
        let has_no_record = self.setup.relaxed && !self.setup.mode.keeps_best_times();
        let rows = self.dealt().to_rows();
        AttemptState {
            mode: self.setup.mode.name(),
            game: self.id,
            board: digest(rows.len() as u64, rows.concat()),
            level: self.level,
            actions: self.record().entry_count(),
            ms: self.clock.spent_ms,
            showing,
            is_known: self.setup.known,
            had_help: self.record().had_help,
            help_cost: self.rules().help_cost,
            forfeit: if has_no_record { Some(Unranked::Relaxed) } else { self.forfeit },
        }
    }

    pub fn sets_record(&self) -> bool {
        self.attempt(false).unranked().is_none()
    }

    /// Marks the game as unranked. Where each level has records of its own, the mark lasts until the next level.
    pub fn forfeit(&mut self, reason: Unranked) {
        self.forfeit = Some(reason);
    }
}
