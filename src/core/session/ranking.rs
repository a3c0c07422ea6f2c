//! Applies the rule of records to the games as they are played, and enters their results.

use super::{Page, Session};
use crate::events::{Event, Events, Notice};
use crate::games::{
    self, AUTOSAVE_MS, AttemptState, Change, Controller, GameStatus, HelpCost, Mode, Showing, Unranked,
};

impl Session {
    /// Why the present game sets no record.
    pub fn unranked(&self) -> Option<Unranked> {
        self.attempt_of(self.present)?.unranked()
    }

    /// What Hint, Shuffle or Undo would now cost the game on show.
    pub fn cost_of_help(&self) -> HelpCost {
        self.game_on_show().map(|game| game.cost_of_help(&self.context)).unwrap_or_default()
    }

    /// Reads the saved game, so that [`Session::load_costs_rank`] can answer. The program's start skips this work.
    pub fn look_at_save(&mut self) -> Events {
        if !self.profile().is_saving() {
            self.saved = games::attempt_of_saved_game(&self.context);
        }
        if let Some(mode) = self.saved.and_then(|saved| self.mode_named(saved.mode)) {
            self.games.open(mode, &mut self.context);
        }
        self.context.profile.look_for_news();
        self.finish_command()
    }

    /// Whether Load would bring the saved game back without its rank.
    pub fn load_costs_rank(&self) -> bool {
        let Some(saved) = self.saved else { return false };
        // Load first puts the mode's game away, which notes how far that has come.
        let mut attempts = self.profile().progress.seen.clone();
        let replaced = self.mode_named(saved.mode).and_then(|mode| self.games.final_attempt(mode, &self.context));
        for attempt in replaced.iter().chain(self.profile().attempts_to_close()) {
            attempts.note(attempt);
        }
        attempts.load_costs_rank(&saved)
    }

    pub(super) fn attempt_of(&self, mode: Mode) -> Option<AttemptState> {
        self.games.get(mode)?.attempt(&self.context)
    }

    /// Brings the games that are being played into line with their attempts.
    pub(super) fn check_attempts(&mut self) {
        // A game that falls behind while in view first reloads its newer copy, so that two windows cost an honest game
        // nothing. A game that has just come into view has done that already.
        let is_in_view = self.attempt_of(self.present).is_some_and(|attempt| attempt.showing.is_in_view());
        if is_in_view && self.games.was_in_view(self.present) && self.is_behind_its_attempt() {
            self.reload_present_game();
            self.set_attention();
        }
        for mode in self.running_modes() {
            self.games.check_attempt(mode, &mut self.context);
        }
    }

    /// Whether another window has played the present game further than this one, or to its end.
    pub(super) fn is_behind_its_attempt(&self) -> bool {
        let Some(attempt) = self.attempt_of(self.present) else { return false };
        if attempt.showing == Showing::Over || self.game().is_some_and(Controller::is_live) {
            return false;
        }
        let attempts = &self.profile().progress.seen;
        let went_back = attempt.unranked().is_none() && attempts.judge(&attempt) == Err(Unranked::WentBack);
        went_back || attempts.has_ended(attempt.game)
    }

    /// While a clock runs, looks every few seconds at what other windows have done to the board.
    pub(super) fn watch_other_windows(&mut self, ms: u64) {
        self.ms_since_attempt_check = self.ms_since_attempt_check.saturating_add(ms);
        let is_timed = self.attempt_of(self.present).is_some_and(|attempt| attempt.showing == Showing::Timed);
        if is_timed && self.ms_since_attempt_check >= AUTOSAVE_MS {
            self.ms_since_attempt_check = 0;
            self.context.profile.look_for_attempts();
        }
    }

    /// Remembers the date, so that the Daily can tell when it has gone back.
    pub(super) fn note_date(&mut self) {
        let today = self.today();
        if !self.profile().progress.daily.was_played_on(today) {
            self.context.profile.change_progress(move |progress| progress.daily.note_played_on(today));
        }
    }

    /// Drops the mode's game if another window has played it to its end.
    pub(super) fn drop_game_that_ended_elsewhere(&mut self, mode: Mode) {
        if !self.games.drop_if_ended(mode, &mut self.context) {
            return;
        }
        self.context.emit(Notice::EndedElsewhere);
        if mode == self.present && self.page == Page::Game {
            self.set_page(Page::Home);
        }
    }

    /// Notes that the present game has been saved.
    pub(super) fn note_saved(&mut self) {
        let Some(attempt) = self.attempt_of(self.present) else { return };
        self.saved = Some(attempt);
        // A clock that does not run here may have been left running elsewhere, and its attempt must go on saying so.
        let is_open = self.profile().progress.seen.is_open(&attempt);
        let noted = if is_open { AttemptState { showing: Showing::Timed, ..attempt } } else { attempt };
        self.context.profile.change_progress(move |progress| progress.seen.note_saved(&noted));
    }

    /// Notes that the mode's game has come from Load, and tells it at once if that has cost the rank.
    pub(super) fn note_loaded(&mut self, mode: Mode) {
        let Some(attempt) = self.attempt_of(mode) else { return };
        self.saved = Some(attempt);
        self.context.profile.close_attempts_now();
        self.context.profile.change_progress(move |progress| progress.seen.note_loaded(&attempt));
        if let Err(reason) = self.profile().progress.seen.judge(&attempt) {
            self.forfeit(mode, reason);
        }
    }

    fn forfeit(&mut self, mode: Mode, reason: Unranked) {
        self.games.run(mode, 0, |game| {
            game.forfeit(reason);
            Change::Major
        });
    }

    pub(super) fn record_ending(&mut self) {
        // The game goes on in another window, and this one is about to take it over.
        if self.games.is_behind_autosave(self.present) {
            // The time for which this window has shown the board still counts.
            if let Some(attempt) = self.attempt_of(self.present) {
                self.context.profile.note_attempt(AttemptState { showing: Showing::Hidden, ..attempt });
            }
            return;
        }
        self.record_game(self.present);
        if self.profile().new_row().is_some_and(|row| row.place == 0) {
            self.context.emit(Event::NewRecord);
        }
    }

    /// Enters a game that has ended, or is given up, in the statistics and its top ten.
    pub(super) fn record_game(&mut self, mode: Mode) {
        let Some(game) = self.games.get(mode) else { return };
        let is_over = game.status(&self.context) == GameStatus::Over;
        if !is_over {
            game.give_up(&mut self.context);
        }
        if let Some(played) = game.played() {
            self.context.profile.note_played(mode.name, played);
        }
        let Some(attempt) = game.attempt(&self.context) else { return };
        // A game that is given up may still come back from the slot of Save and Load.
        let is_closed = is_over || !game.can_save();
        if let Some(entry) = game.entry() {
            let today = self.today();
            match self.context.profile.judge_result(&attempt) {
                Ok(_) => self.context.profile.enter_in_hall(entry, today),
                Err(reason) => self.forfeit(mode, reason),
            }
        }
        if is_closed {
            self.context.profile.close_attempt(AttemptState { showing: Showing::Over, ..attempt });
        }
    }
}
