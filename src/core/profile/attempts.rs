//! Stores the attempts, which every running copy of the game reads and adds to.

use super::Profile;
use crate::rules::ranking::{AttemptState, Unranked};

impl Profile {
    /// The verdict on a result, from the attempts as they are on disk now. See `Attempts::judge`.
    pub fn judge_result(&mut self, state: &AttemptState) -> Result<u64, Unranked> {
        self.progress.refresh();
        self.progress.seen.judge(state)
    }

    pub fn note_attempt(&mut self, state: AttemptState) {
        self.change_progress(move |progress| progress.seen.note(&state));
    }

    /// Notes the end of a game once its records are stored. Until then a kill leaves a game that can still end again.
    pub fn close_attempt(&mut self, state: AttemptState) {
        if !self.attempts_to_close.contains(&state) {
            self.attempts_to_close.push(state);
        }
        if !self.has_unwritten_records() {
            self.close_attempts_now();
        }
    }

    pub fn attempts_to_close(&self) -> &[AttemptState] {
        &self.attempts_to_close
    }

    pub fn close_attempts_now(&mut self) {
        for state in std::mem::take(&mut self.attempts_to_close) {
            self.note_attempt(state);
        }
    }

    /// Picks up what other running copies have noted.
    pub fn look_for_attempts(&mut self) {
        self.progress.synchronise(&self.writer);
    }
}
