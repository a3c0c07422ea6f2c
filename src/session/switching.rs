//! Starting, resuming, saving and loading games, without ever dropping one unasked.

use super::{Newcomer, Page, Session};
use crate::events::{Events, Notice};
use crate::games::{self, Attention, Controller, Game, Mode, Pace, Standing, Start, Usual};

impl Session {
    /// Goes on with the mode's game, or starts one.
    pub fn choose(&mut self, mode: Mode) -> Events {
        self.go_to(mode);
        self.conclude()
    }

    pub fn resume(&mut self, mode: Mode) -> Events {
        self.bring_out(mode);
        self.conclude()
    }

    pub fn start(&mut self, wish: &dyn Start) -> Events {
        let on_show = self.games.get(self.present).filter(|_| self.page == Page::Game);
        if let Some(game) = wish.game(on_show, &mut self.context) {
            self.offer(game, false);
        }
        self.conclude()
    }

    /// Another game like the present one, or like the start page's options.
    pub fn new_game(&mut self) -> Events {
        let mode = if let Page::Start(mode) = self.page { mode } else { self.present };
        let successor = self.games.get(mode).and_then(|game| game.successor(&mut self.context));
        let game = successor.unwrap_or_else(|| self.usual_game(mode));
        self.offer(game, false);
        self.conclude()
    }

    pub fn answer(&mut self, give_up: bool) -> Events {
        if let Some(newcomer) = self.question.take().filter(|_| give_up) {
            self.enter_in_hall(newcomer.mode);
            self.begin(newcomer);
        }
        self.conclude()
    }

    pub fn save(&mut self) -> Events {
        if let Some(game) = self.game().filter(|_| self.can_save()) {
            game.store(self.profile().folders.save(), self.profile());
        }
        self.conclude()
    }

    pub fn load(&mut self) -> Events {
        self.context.wait_for_writes();
        if !self.context.profile.look_for_save() {
            self.context.emit(Notice::NothingSaved);
        }
        if let Some(game) = games::saved_game(&mut self.context) {
            self.offer(game, true);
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

    pub(super) fn find_first_game(&mut self, wish: Option<&dyn Start>) {
        let game = wish.and_then(|wish| wish.game(None, &mut self.context));
        let mode = game.as_ref().and_then(|game| self.mode_named(game.mode())).unwrap_or(self.present);
        self.games.read(mode, &mut self.context);
        match (self.standing(mode), &game) {
            (Some(Standing::InProgress), _) | (Some(Standing::Untouched), None) => {
                self.bring_out(mode);
                self.pause_from(Pace::Leisurely);
            }
            (_, None) => self.go_to(mode),
            (_, Some(_)) => {}
        }
        game.into_iter().for_each(|game| self.offer(game, false));
    }

    fn go_to(&mut self, mode: Mode) {
        self.games.read(mode, &mut self.context);
        let is_wanted =
            |game: &dyn Controller| game.standing(&self.context) != Standing::Over && !game.is_outdated(&self.context);
        if mode.has_start_page {
            self.turn_to(Page::Start(mode));
        } else if self.games.get(mode).is_some_and(is_wanted) {
            self.bring_out(mode);
        } else {
            let game = self.usual_game(mode);
            self.offer(game, false);
        }
    }

    fn usual_game(&mut self, mode: Mode) -> Game {
        (mode.start)(Usual { mode, seed: None }, &mut self.context)
    }

    /// The one gate for a game that would replace another: it asks first if that one is in progress.
    fn offer(&mut self, game: Game, is_loaded: bool) {
        let Some(mode) = self.mode_named(game.mode()) else { return };
        self.games.read(mode, &mut self.context);
        // Going back within one game is what the player has just asked for.
        let is_same_game = self.games.get(mode).is_some_and(|old| old.id() == game.id());
        let newcomer = Newcomer { mode, game, is_loaded };
        if self.standing(mode) == Some(Standing::InProgress) && !is_same_game {
            self.question = Some(newcomer);
        } else {
            self.begin(newcomer);
        }
    }

    fn begin(&mut self, Newcomer { mode, mut game, is_loaded }: Newcomer) {
        game.begin(self.games.get(mode), &mut self.context);
        self.games.replace(game);
        self.bring_out(mode);
        self.paused = false;
        if is_loaded {
            self.pause_from(Pace::Leisurely);
            self.context.emit(Notice::Loaded);
        }
    }

    /// Makes the mode's game the present one, and shows it.
    fn bring_out(&mut self, mode: Mode) {
        self.games.read(mode, &mut self.context);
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
