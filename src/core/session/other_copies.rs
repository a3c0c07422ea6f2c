//! Keeping up with other running copies of the program, which play on the same files.

use super::{Page, Session};
use crate::events::Notice;
use crate::games::{Controller, Mode, Pace, Standing};

impl Session {
    /// Before a game is shown or replaced: takes in what other copies have seen, and how far they have played it.
    /// `is_wanted` says which other game, by its id, may take its place.
    pub(super) fn catch_up(&mut self, mode: Mode, is_wanted: impl FnOnce(u64) -> bool) {
        self.games.open(mode, &mut self.context);
        self.games.autosave(None, &self.context);
        self.context.profile.look_for_news();
        self.finish_writes();
        self.adopt_stored_game(mode, is_wanted);
    }

    /// As [`Session::catch_up`] for the present game, but without waiting for the disk, so that going on after a pause
    /// never stalls. A write that is still under way finds out by itself whether another copy has played on.
    pub(super) fn catch_up_without_waiting(&mut self) {
        self.context.profile.progress.refresh();
        if !self.games.is_unstored(self.present) {
            self.adopt_stored_game(self.present, |_| false);
        } else if self.is_behind_its_attempt() {
            self.catch_up(self.present, |_| false);
        }
    }

    fn adopt_stored_game(&mut self, mode: Mode, is_wanted: impl FnOnce(u64) -> bool) {
        let own = self.games.get(mode).map(|game| game.id());
        let is_on_show = mode == self.present && self.page == Page::Game;
        if self.games.adopt(mode, |id| own == Some(id) || is_wanted(id), &mut self.context) && is_on_show {
            self.context.emit(Notice::PlayedElsewhere);
        }
        self.drop_game_that_ended_elsewhere(mode);
    }

    /// As [`Session::catch_up`], where a game with nothing at stake gives way to the one played last.
    pub(super) fn catch_up_with_any(&mut self, mode: Mode) {
        let has_stake = self.standing(mode) == Some(Standing::InProgress);
        self.catch_up(mode, |_| !has_stake);
    }

    pub(super) fn give_way_if_overtaken(&mut self) {
        if self.games.is_overtaken(self.present) && !self.game().is_some_and(Controller::is_live) {
            self.give_way();
        }
    }

    /// Stops the present game, and takes it over as another copy has left it.
    pub(super) fn give_way(&mut self) {
        self.pause_from(Pace::Unstarted);
        self.attend();
        self.catch_up(self.present, |_| false);
        self.pause_from(Pace::Unstarted);
    }
}
