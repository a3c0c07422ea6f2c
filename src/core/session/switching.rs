//! Starting, resuming, saving and loading games, without ever dropping one unasked.

use super::{Page, PendingGame, Reason, Session};
use crate::events::{Events, Notice};
use crate::games::{self, Attention, Controller, DefaultStart, Game, GameStatus, Mode, PausePolicy, Start};

impl Session {
    /// Goes on with the mode's game, or starts one.
    pub fn choose(&mut self, mode: Mode) -> Events {
        self.catch_up_with_any(mode);
        self.enter_mode(mode);
        self.finish_command()
    }

    pub fn resume(&mut self, mode: Mode) -> Events {
        self.catch_up_with_any(mode);
        self.show_game_of(mode);
        self.finish_command()
    }

    /// Goes back to the game that a start of the program would open.
    pub fn return_to_last_game(&mut self) -> Events {
        let mode = self.last_resumed_mode();
        self.catch_up_with_any(mode);
        self.enter_mode(mode);
        self.pause_if_at_least(PausePolicy::Leisurely);
        self.finish_command()
    }

    pub(super) fn last_resumed_mode(&self) -> Mode {
        let stored = self.mode_named(&self.profile().settings.mode);
        stored.filter(|mode| mode.is_resumed).unwrap_or(self.modes[0])
    }

    pub fn start(&mut self, request: &dyn Start) -> Events {
        let on_show = if self.page == Page::Game { self.games.get(self.present) } else { None };
        if let Some(game) = request.game(on_show, &mut self.context) {
            self.offer(game, if request.is_restart() { Reason::Restarted } else { Reason::New });
        }
        self.finish_command()
    }

    /// Starts another game like the present one, or one with the start page's options.
    pub fn new_game(&mut self) -> Events {
        let mode = match (self.page, self.origin) {
            (Page::Start(mode), _) => mode,
            (_, Some(origin)) => origin.mode,
            _ => self.present,
        };
        let successor = self.games.get(mode).and_then(|game| game.successor(&mut self.context));
        let game = successor.unwrap_or_else(|| self.usual_game(mode));
        self.offer(game, Reason::New);
        self.finish_command()
    }

    /// Takes the player's answer to the question whether to give up the game in progress.
    pub fn answer(&mut self, give_up: bool) -> Events {
        match self.question.take() {
            Some(pending) if give_up => {
                self.record_game(pending.mode);
                self.begin(pending);
            }
            Some(PendingGame { mode, reason: Reason::Chosen, .. }) => self.show_game_of(mode),
            _ => {}
        }
        self.finish_command()
    }

    pub fn save(&mut self) -> Events {
        if self.can_save()
            && let Some(game) = self.game().and_then(Controller::contents)
        {
            self.context.profile.save(game);
            self.note_saved();
        }
        self.finish_command()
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
        self.finish_command()
    }

    pub fn can_save(&self) -> bool {
        self.game_on_show().is_some_and(Controller::can_save)
    }

    /// The mode whose game the player is being asked to give up.
    pub fn question(&self) -> Option<Mode> {
        self.question.as_ref().map(|pending| pending.mode)
    }

    pub fn reason_for_question(&self) -> Option<Reason> {
        self.question.as_ref().map(|pending| pending.reason)
    }

    pub(super) fn find_first_game(&mut self, request: Option<&dyn Start>) {
        let game = request.and_then(|request| request.game(None, &mut self.context));
        let mode = game.as_ref().and_then(|game| self.mode_named(game.mode())).unwrap_or(self.present);
        self.games.open(mode, &mut self.context);
        match (self.status(mode), &game) {
            (Some(GameStatus::InProgress), _) | (Some(GameStatus::Untouched), None) => {
                self.show_game_of(mode);
                self.pause_if_at_least(PausePolicy::Leisurely);
            }
            (_, None) => {
                self.enter_mode(mode);
                // The player has not asked for this board, so its clock waits.
                self.pause_if_at_least(PausePolicy::Leisurely);
            }
            (_, Some(_)) => {}
        }
        if let Some(game) = game {
            self.offer(game, Reason::New);
        }
    }

    fn enter_mode(&mut self, mode: Mode) {
        self.games.open(mode, &mut self.context);
        let is_wanted =
            |game: &dyn Controller| game.status(&self.context) != GameStatus::Over && !game.is_outdated(&self.context);
        if mode.has_start_page {
            self.set_page(Page::Start(mode));
        } else if self.games.get(mode).is_some_and(is_wanted) {
            self.show_game_of(mode);
        } else {
            let game = self.usual_game(mode);
            self.offer(game, Reason::Chosen);
        }
    }

    fn usual_game(&mut self, mode: Mode) -> Game {
        (mode.start)(DefaultStart { mode, seed: None }, &mut self.context)
    }

    /// Starts a game, but asks first if it would replace one in progress. Every new or loaded game passes through here.
    pub(super) fn offer(&mut self, game: Game, reason: Reason) {
        let Some(mode) = self.mode_named(game.mode()) else { return };
        self.catch_up(mode, |id| id == game.id());
        let loses_nothing = self.games.get(mode).is_none_or(|old| old.is_as_far_as(&*game));
        let pending = PendingGame { mode, game, reason };
        if self.status(mode) == Some(GameStatus::InProgress) && !loses_nothing {
            self.question = Some(pending);
        } else {
            self.begin(pending);
        }
    }

    fn begin(&mut self, PendingGame { mode, game, reason }: PendingGame) {
        self.games.replace(game, &mut self.context);
        if reason == Reason::Loaded {
            self.note_loaded(mode);
        }
        self.show_game_of(mode);
        self.paused = false;
        self.offers_lesson = false;
        if reason == Reason::Loaded {
            self.pause_if_at_least(PausePolicy::Leisurely);
            self.context.emit(Notice::Loaded);
        }
    }

    /// Makes the mode's game the present one, and shows it.
    pub(super) fn show_game_of(&mut self, mode: Mode) {
        self.games.open(mode, &mut self.context);
        if self.games.get(mode).is_none() {
            return;
        }
        if mode != self.present {
            self.games.run(self.present, 0, |game| game.set_attention(Attention::Away, &mut self.context));
            self.origin = None;
            self.present = mode;
            self.paused = false;
        }
        self.set_page(Page::Game);
        self.pause_steered_game();
        if mode.is_resumed {
            self.context.profile.change_settings(move |settings| mode.name.clone_into(&mut settings.mode));
        }
    }
}
