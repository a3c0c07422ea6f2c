//! Starting, resuming, saving and loading games, without ever dropping one unasked.

use super::{Newcomer, Page, Reason, Session};
use crate::events::{Events, Notice};
use crate::games::{self, Attention, Controller, Game, Mode, Pace, Standing, Start, Usual};

impl Session {
    /// Goes on with the mode's game, or starts one.
    pub fn choose(&mut self, mode: Mode) -> Events {
        self.catch_up_with_any(mode);
        self.go_to(mode);
        self.conclude()
    }

    pub fn resume(&mut self, mode: Mode) -> Events {
        self.catch_up_with_any(mode);
        self.bring_out(mode);
        self.conclude()
    }

    pub fn start(&mut self, wish: &dyn Start) -> Events {
        let on_show = self.games.get(self.present).filter(|_| self.page == Page::Game);
        if let Some(game) = wish.game(on_show, &mut self.context) {
            self.offer(game, if wish.is_restart() { Reason::Restarted } else { Reason::New });
        }
        self.conclude()
    }

    /// Another game like the present one, or like the start page's options.
    pub fn new_game(&mut self) -> Events {
        let mode = if let Page::Start(mode) = self.page { mode } else { self.present };
        let successor = self.games.get(mode).and_then(|game| game.successor(&mut self.context));
        let game = successor.unwrap_or_else(|| self.usual_game(mode));
        self.offer(game, Reason::New);
        self.conclude()
    }

    pub fn answer(&mut self, give_up: bool) -> Events {
        match self.question.take() {
            Some(newcomer) if give_up => {
                self.record_game(newcomer.mode);
                self.begin(newcomer);
            }
            Some(Newcomer { mode, reason: Reason::Chosen, .. }) => self.bring_out(mode),
            _ => {}
        }
        self.conclude()
    }

    pub fn save(&mut self) -> Events {
        if let Some(game) = self.game().filter(|_| self.can_save()).and_then(Controller::contents) {
            self.context.profile.save(game);
            self.note_saved();
        }
        self.conclude()
    }

    pub fn load(&mut self) -> Events {
        self.context.wait_for_writes();
        if !self.context.profile.look_for_save() {
            self.context.emit(Notice::NothingSaved);
        }
        if let Some(game) = games::saved_game(&mut self.context) {
            self.offer(game, Reason::Loaded);
        }
        self.context.profile.look_for_save();
        self.conclude()
    }

    pub fn can_save(&self) -> bool {
        self.game_on_show().is_some_and(Controller::can_save)
    }

    /// The mode whose game the player is being asked to give up.
    pub fn question(&self) -> Option<Mode> {
        self.question.as_ref().map(|newcomer| newcomer.mode)
    }

    pub fn reason_for_question(&self) -> Option<Reason> {
        self.question.as_ref().map(|newcomer| newcomer.reason)
    }

    pub(super) fn find_first_game(&mut self, wish: Option<&dyn Start>) {
        let game = wish.and_then(|wish| wish.game(None, &mut self.context));
        let mode = game.as_ref().and_then(|game| self.mode_named(game.mode())).unwrap_or(self.present);
        self.games.open(mode, &mut self.context);
        match (self.standing(mode), &game) {
            (Some(Standing::InProgress), _) | (Some(Standing::Untouched), None) => {
                self.bring_out(mode);
                self.pause_from(Pace::Leisurely);
            }
            (_, None) => self.go_to(mode),
            (_, Some(_)) => {}
        }
        game.into_iter().for_each(|game| self.offer(game, Reason::New));
    }

    fn go_to(&mut self, mode: Mode) {
        self.games.open(mode, &mut self.context);
        let is_wanted =
            |game: &dyn Controller| game.standing(&self.context) != Standing::Over && !game.is_outdated(&self.context);
        if mode.has_start_page {
            self.turn_to(Page::Start(mode));
        } else if self.games.get(mode).is_some_and(is_wanted) {
            self.bring_out(mode);
        } else {
            let game = self.usual_game(mode);
            self.offer(game, Reason::Chosen);
        }
    }

    fn usual_game(&mut self, mode: Mode) -> Game {
        (mode.start)(Usual { mode, seed: None }, &mut self.context)
    }

    /// The one gate for a game that would replace another: it asks first if that one is in progress.
    fn offer(&mut self, game: Game, reason: Reason) {
        let Some(mode) = self.mode_named(game.mode()) else { return };
        self.catch_up(mode, |id| id == game.id());
        let loses_nothing = self.games.get(mode).is_none_or(|old| old.is_as_far_as(&*game));
        let newcomer = Newcomer { mode, game, reason };
        if self.standing(mode) == Some(Standing::InProgress) && !loses_nothing {
            self.question = Some(newcomer);
        } else {
            self.begin(newcomer);
        }
    }

    fn begin(&mut self, Newcomer { mode, game, reason }: Newcomer) {
        self.games.replace(game, &mut self.context);
        if reason == Reason::Loaded {
            self.note_loaded(mode);
        }
        self.bring_out(mode);
        self.paused = false;
        if reason == Reason::Loaded {
            self.pause_from(Pace::Leisurely);
            self.context.emit(Notice::Loaded);
        }
    }

    /// Makes the mode's game the present one, and shows it.
    fn bring_out(&mut self, mode: Mode) {
        self.games.open(mode, &mut self.context);
        if self.games.get(mode).is_none() {
            return;
        }
        if mode != self.present {
            self.games.run(self.present, 0, |game| game.attend(Attention::Away, &mut self.context));
            (self.present, self.paused) = (mode, false);
        }
        self.turn_to(Page::Game);
        self.hold_steered_game();
        self.context.profile.change_settings(move |settings| mode.name.clone_into(&mut settings.mode));
    }
}
