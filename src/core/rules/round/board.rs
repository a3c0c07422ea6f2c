//! One board of a round, which follows from the deal and the actions on that board alone.

use super::log::{Action, TimedAction};
use crate::rules::tile_game::{Command, Refusal, TileGame};

/// A board's game, and the actions that have led to it.
#[derive(Clone, Debug)]
pub struct RoundBoard {
    game: TileGame,
    actions: Vec<TimedAction>,
}

/// Why a board refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("the action is timed before the board's last one")]
    OutOfOrder,
    #[error("the action breaks a rule of the tile game: {0:?}")]
    Refused(Refusal),
}

impl RoundBoard {
    pub(super) fn new(game: TileGame) -> RoundBoard {
        RoundBoard { game, actions: Vec::new() }
    }

    /// Moves the game's clock on to the action's time, and plays the action. An error changes nothing.
    pub fn apply(&mut self, timed: TimedAction) -> Result<(), ActionError> {
        let elapsed_ms = timed.ms.checked_sub(self.ms()).ok_or(ActionError::OutOfOrder)?;
        let command = timed.action.command();
        let mut game = self.game.clone();
        game.apply(Command::TimePassed { ms: elapsed_ms });
        game.check(command).map_err(ActionError::Refused)?;
        game.apply(command);
        self.game = game;
        self.actions.push(timed);
        Ok(())
    }

    /// Plays an action at the time `ms`, or straight after the last one if that was later.
    pub fn apply_at(&mut self, ms: u64, action: Action) -> Result<(), ActionError> {
        self.apply(TimedAction { ms: ms.max(self.ms()), action })
    }

    /// The time at which the clock runs out if nothing freezes it, or `None` if it counts up.
    pub fn deadline(&self) -> Option<u64> {
        let clock = self.game.clock();
        clock.left_ms.map(|left_ms| self.ms() + left_ms + clock.frozen_ms)
    }

    pub fn is_fogged_at(&self, ms: u64) -> bool {
        let fog_ms = self.game.clock().fog_ms;
        fog_ms > 0 && ms < self.ms() + fog_ms
    }

    /// The game as it stood after the last action.
    pub fn game(&self) -> &TileGame {
        &self.game
    }

    pub fn actions(&self) -> &[TimedAction] {
        &self.actions
    }

    /// The time of the last action.
    pub fn ms(&self) -> u64 {
        self.game.clock().spent_ms
    }

    pub fn tiles_left(&self) -> usize {
        self.game.board().tile_count()
    }

    /// The length of the combo that is on show at the time `ms`, or 0.
    pub fn combo_at(&self, ms: u64) -> u32 {
        let combo = self.game.combo();
        let is_shown = combo.shown_ms().is_some_and(|left| self.ms() + left >= ms);
        if is_shown { combo.length() } else { 0 }
    }

    pub fn pairs_taken(&self) -> u64 {
        self.actions.iter().filter(|timed| timed.action.takes_pair()).count() as u64
    }

    /// The number of attacks that have landed on this board.
    pub fn landings(&self) -> usize {
        self.actions.iter().filter(|timed| matches!(timed.action, Action::Land(_))).count()
    }
}
