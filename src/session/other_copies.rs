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
