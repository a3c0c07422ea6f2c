//! Keeping up with other running copies of the program, which play on the same files.

use super::{Page, Session};
use crate::events::Notice;
use crate::games::{Controller, GameStatus, Mode, PausePolicy};

impl Session {
    /// Reads what other copies have seen and how far they have played the mode's game, before it is shown or replaced.
    /// `is_wanted` says, by id, whether a different game may take its place.
    pub(super) fn catch_up(&mut self, mode: Mode, is_wanted: impl FnOnce(u64) -> bool) {
        self.games.open(mode, &mut self.context);
        self.games.autosave(None, &self.context);
        self.context.profile.look_for_news();
        self.finish_writes();
        self.adopt_stored_game(mode, is_wanted);
    }

    /// Like [`Session::catch_up`] for the present game, but does not wait for the disk, so that resuming after a pause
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
        let own_id = self.games.get(mode).map(|game| game.id());
        let is_on_show = mode == self.present && self.page == Page::Game;
        let was_adopted = self.games.adopt(mode, |id| own_id == Some(id) || is_wanted(id), &mut self.context);
        if was_adopted && is_on_show {
            self.context.emit(Notice::PlayedElsewhere);
        }
        self.drop_game_that_ended_elsewhere(mode);
    }

    /// Like [`Session::catch_up`], but a game that is not in progress is replaced by whichever was played last.
    pub(super) fn catch_up_with_any(&mut self, mode: Mode) {
        let is_in_progress = self.status(mode) == Some(GameStatus::InProgress);
        self.catch_up(mode, |_| !is_in_progress);
    }

    pub(super) fn reload_if_overtaken(&mut self) {
        if self.games.is_overtaken(self.present) && !self.game().is_some_and(Controller::is_live) {
            self.reload_present_game();
        }
    }

    /// Pauses the present game, and reloads it as another copy has left it.
    pub(super) fn reload_present_game(&mut self) {
        self.pause_if_at_least(PausePolicy::Unstarted);
        self.set_attention();
        self.catch_up(self.present, |_| false);
        self.pause_if_at_least(PausePolicy::Unstarted);
    }
}
