//! Keeps one game and its stored attempt in step.

use crate::games::{AUTOSAVE_MS, AttemptState, Change, Context, Controller, Showing};

/// Notes a game's attempt when its board comes into view or leaves it, and at the first help. A move writes nothing.
#[derive(Default)]
pub(super) struct RankTracker {
    /// The game as it was last noted, while its board is in view in this window.
    in_view: Option<AttemptState>,
}

impl RankTracker {
    pub fn was_in_view(&self) -> bool {
        self.in_view.is_some()
    }

    /// Gives the game the verdict on its attempt, or the time that its clock has missed.
    pub fn check(&self, game: &mut dyn Controller, context: &mut Context) -> Change {
        let Some(attempt) = game.attempt(context) else { return Change::None };
        let verdict = context.profile.progress.seen.judge(&attempt);
        match verdict {
            Err(reason) if attempt.unranked() == Some(reason) => Change::None,
            Err(reason) if attempt.showing.is_in_view() => {
                game.forfeit(reason);
                Change::Major
            }
            Ok(missed_ms) if attempt.showing.is_in_view() => match missed_ms.max(self.unstored_ms(&attempt, context)) {
                0 => Change::None,
                ms => game.count_missed_time(ms, context).max(Change::Major),
            },
            // A game that is out of view may be an old copy, which catches up before it is shown again.
            _ => Change::None,
        }
    }

    /// Notes what has changed since the last call.
    pub fn note(&mut self, game: &dyn Controller, context: &mut Context) {
        let attempt = game.attempt(context);
        let noted = self.in_view;
        self.in_view = attempt.filter(|attempt| attempt.showing.is_in_view());
        let Some(attempt) = attempt else { return };
        let needs_noting = match noted {
            // The ending is noted once its records are stored.
            _ if attempt.showing == Showing::Over => false,
            None => attempt.showing.is_in_view(),
            Some(noted) => {
                let has_changed = AttemptState { actions: attempt.actions, ms: attempt.ms, ..noted } != attempt;
                has_changed || Self::was_closed_elsewhere(&attempt, context)
            }
        };
        if needs_noting {
            context.profile.note_attempt(attempt);
        }
    }

    /// The attempt to note for a game when another takes its place.
    pub fn final_attempt(&self, game: &dyn Controller, context: &Context) -> Option<AttemptState> {
        let mut attempt = game.attempt(context).filter(|attempt| attempt.showing != Showing::Over)?;
        attempt.ms = attempt.ms.saturating_add(self.unstored_ms(&attempt, context));
        if attempt.showing.is_in_view() {
            attempt.showing = Showing::Hidden;
        }
        Some(attempt)
    }

    /// The most clock time that the autosave may lack, if a killed program left the clock running or it runs in another
    /// window.
    fn unstored_ms(&self, attempt: &AttemptState, context: &Context) -> u64 {
        let runs_here = self.in_view.is_some_and(|noted| noted.board == attempt.board);
        if !runs_here && context.profile.progress.seen.is_open(attempt) { AUTOSAVE_MS } else { 0 }
    }

    /// Another window on the same game notes that its own clock has stopped, though this one's runs on.
    fn was_closed_elsewhere(attempt: &AttemptState, context: &Context) -> bool {
        let is_ranked = attempt.unranked().is_none();
        is_ranked && attempt.showing == Showing::Timed && !context.profile.progress.seen.is_open(attempt)
    }
}
