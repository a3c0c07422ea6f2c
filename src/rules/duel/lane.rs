//! One seat's game, which follows from the deal and its own acts alone.

use super::log::{Act, Action};
use crate::rules::tile_game::{Command, TileGame};

#[derive(Clone, Debug)]
pub struct Lane {
    game: TileGame,
    acts: Vec<Act>,
}

impl Lane {
    pub(super) fn new(game: TileGame) -> Lane {
        Lane { game, acts: Vec::new() }
    }

    /// Says whether the act was legal. If not, nothing changes.
    pub fn take(&mut self, act: Act) -> bool {
        let ms = act.ms.checked_sub(self.ms()).filter(|_| self.game.check(act.action.command()).is_ok());
        if let Some(ms) = ms {
            self.game.apply(Command::TimePassed { ms });
            self.game.apply(act.action.command());
            self.acts.push(act);
        }
        ms.is_some()
    }

    /// As it stood at the last act.
    pub fn game(&self) -> &TileGame {
        &self.game
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// Of the last act.
    pub fn ms(&self) -> u64 {
        self.game.clock().spent_ms
    }

    pub fn tiles_left(&self) -> usize {
        self.game.board().tile_count()
    }

    /// The combo on show at this time, or 0.
    pub fn combo_at(&self, ms: u64) -> u32 {
        let combo = self.game.combo();
        combo.shown_ms().filter(|&left| self.ms() + left >= ms).map_or(0, |_| combo.length())
    }

    pub fn pairs_taken(&self) -> u64 {
        self.acts.iter().filter(|act| act.action.takes_pair()).count() as u64
    }

    pub fn landings(&self) -> usize {
        self.acts.iter().filter(|act| matches!(act.action, Action::Land(_))).count()
    }
}
