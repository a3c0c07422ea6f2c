//! Quitting, and what the player should know before it.

use super::Session;
use crate::events::Events;
use crate::games::{Mode, PausePolicy, Showing};
use crate::storage::Problem;

/// Records are written first, then the end of their attempt, and only then is the autosave removed.
const MOST_ROUNDS_OF_WRITES: usize = 4;

impl Session {
    /// Stops the game and stores everything. [`Session::is_in_live_round`] and [`Session::unwritten`] then say what
    /// quitting would cost.
    pub fn prepare_to_quit(&mut self) -> Events {
        self.pause_if_at_least(PausePolicy::Unstarted);
        if !self.profile().folders.autosaves().is_dir() {
            self.games.store_all(&self.context);
        }
        let mut events = self.finish_command();
        events.extend(self.wait_for_writes());
        events
    }

    /// Whether a round with other people is under way, which quitting would give up.
    pub fn is_in_live_round(&self) -> bool {
        self.modes.iter().any(|&mode| self.has_live_round(mode))
    }

    /// The mode whose game is open to other people, if there is one.
    pub fn live_mode(&self) -> Option<Mode> {
        self.modes.iter().copied().find(|&mode| self.games.get(mode).is_some_and(|game| game.is_live()))
    }

    /// The writes that have failed and are still owed.
    pub fn unwritten(&self) -> Vec<Problem> {
        self.profile().owed_writes().cloned().collect()
    }

    /// Stores everything, and waits until it is on disk.
    pub fn close(&mut self) -> Events {
        for mode in self.modes.clone() {
            if self.has_live_round(mode) {
                self.record_game(mode);
            }
        }
        let mut events = self.prepare_to_quit();
        // An import that is written in the first round changes the settings in the second.
        events.extend(self.wait_for_writes());
        self.context.profile.close();
        events
    }

    pub fn wait_for_writes(&mut self) -> Events {
        self.finish_writes();
        self.finish_command()
    }

    /// Waits until everything is on disk or has failed, with the writes that follow from the end of a game.
    pub(super) fn finish_writes(&mut self) {
        for _ in 0..MOST_ROUNDS_OF_WRITES {
            let is_ending =
                self.games.has_ending_to_store(&self.context) || !self.profile().attempts_to_close().is_empty();
            self.context.wait_for_writes();
            if !is_ending {
                break;
            }
            let running = if self.can_continue() { Some(self.present) } else { None };
            self.games.autosave(running, &self.context);
        }
    }

    fn has_live_round(&self, mode: Mode) -> bool {
        let is_live = self.games.get(mode).is_some_and(|game| game.is_live());
        is_live && self.attempt_of(mode).is_some_and(|attempt| attempt.showing == Showing::Timed)
    }
}
