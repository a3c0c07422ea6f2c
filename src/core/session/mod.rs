//! One run of the program, without its window: which page shows, which game is on, and when it stops.
//!
//! A method that takes `&mut self` is a command, and returns its events. The others only read.

mod detour;
mod open_games;
mod other_copies;
mod quitting;
mod rank_tracker;
mod ranking;
mod stopping;
mod stopwatch;
mod switching;

use jiff::civil::Date;
use serde::Serialize;

use crate::events::{Event, Events, Topic};
use crate::games::{
    AttemptState, Attention, Context, Controller, Environment, Game, GameStatus, HelpCost, Input, Mode, PausePolicy,
    Seat, Showing, Start, Unranked,
};
use crate::profile::{EditorCommand, Profile};
use crate::storage::Folders;
use open_games::OpenGames;
pub use stopwatch::{Elapsed, Stopwatch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    /// The page of the present game.
    Game,
    Home,
    Gallery,
    Editor,
    /// The options for a mode's next game.
    Start(Mode),
}

pub struct Session {
    context: Context,
    modes: Vec<Mode>,
    games: OpenGames,
    /// The mode that is being played, or was played last.
    present: Mode,
    page: Page,
    /// The page that the gallery goes back to, and whether its game was paused.
    previous: (Page, bool),
    origin: Option<Origin>,
    paused: bool,
    open_dialogs: u32,
    offers_lesson: bool,
    /// A new game that waits while the player is asked whether to give up the game in progress.
    question: Option<PendingGame>,
    /// The attempt of the game that Save stored, once its file has been read.
    saved: Option<AttemptState>,
    /// The game time since the last check on what other windows have done.
    ms_since_attempt_check: u64,
    /// The state at the end of the last command, against which the next one's changes are found.
    reported: Option<TopicSummary>,
}

/// Where a detour began.
#[derive(Clone, Copy)]
struct Origin {
    page: Page,
    mode: Mode,
    was_paused: bool,
    /// The page that the gallery went back to then.
    previous: (Page, bool),
}

/// A game that is about to take the place of its mode's game.
struct PendingGame {
    mode: Mode,
    game: Game,
    reason: Reason,
}

/// Why a game would take the place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    New,
    Restarted,
    /// The player chose the mode, and its game is out of date.
    Chosen,
    Loaded,
}

/// A cheap summary of each [`Topic`]. Comparing two shows what has changed, so no command can forget to report it.
#[derive(Clone, Copy, PartialEq)]
struct TopicSummary {
    navigation: Navigation,
    settings: u64,
    records: u64,
    maps: u64,
}

#[derive(Clone, Copy, PartialEq)]
struct Navigation {
    page: Page,
    present: Mode,
    game: Option<(u64, GameStatus, PausePolicy, usize)>,
    paused: bool,
    open_dialogs: u32,
    offers_lesson: bool,
    question: Option<Mode>,
    has_save: bool,
    unranked: Option<Unranked>,
    cost_of_help: HelpCost,
    load_costs_rank: bool,
    is_in_live_round: bool,
    live_mode: Option<Mode>,
    owed_writes: usize,
}

impl Session {
    /// Starts the game that `request` asks for, or else resumes the last one, paused.
    pub fn open(
        modes: Vec<Mode>,
        folders: Folders,
        environment: Environment,
        request: Option<&dyn Start>,
    ) -> (Session, Events) {
        let (profile, problems) = Profile::open(folders, environment.wake.clone());
        let mut session = Session {
            present: modes[0],
            context: Context::new(profile, environment),
            modes,
            games: OpenGames::default(),
            page: Page::Home,
            previous: (Page::Home, false),
            origin: None,
            paused: false,
            open_dialogs: 0,
            offers_lesson: false,
            question: None,
            saved: None,
            ms_since_attempt_check: 0,
            reported: None,
        };
        session.context.report(problems);
        session.present = session.last_resumed_mode();
        session.find_first_game(request);
        let events = session.finish_command();
        (session, events)
    }

    /// Moves the clocks on, and collects what the workers have finished.
    pub fn pass(&mut self, ms: u64) -> Events {
        self.context.collect_writes();
        self.reload_if_overtaken();
        for mode in self.running_modes() {
            self.games.run(mode, ms, |game| game.pass(ms, &mut self.context));
        }
        self.watch_other_windows(ms);
        self.finish_command()
    }

    /// Like [`Session::pass`], but for time in which the program stood still with its window on the screen. That time
    /// counts only against a game that is ranked or has other people in it.
    pub fn pass_frozen(&mut self, ms: u64) -> Events {
        for mode in self.running_modes() {
            let attempt = self.attempt_of(mode).filter(|attempt| attempt.showing == Showing::Timed);
            let is_ranked = attempt.is_some_and(|attempt| attempt.unranked().is_none());
            if is_ranked || self.games.get(mode).is_some_and(Controller::is_live) {
                self.games.run(mode, ms, |game| game.count_missed_time(ms, &mut self.context));
            }
        }
        self.pass(0)
    }

    fn running_modes(&self) -> Vec<Mode> {
        let is_running = |&mode: &Mode| mode == self.present || self.games.get(mode).is_some_and(Controller::is_live);
        self.modes.iter().copied().filter(is_running).collect()
    }

    pub fn play(&mut self, input: Input) -> Events {
        self.games.run(self.present, 0, |game| game.play(input, &mut self.context));
        self.finish_command()
    }

    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) -> Events {
        change(&mut self.context.profile);
        self.finish_command()
    }

    pub fn edit_map(&mut self, command: EditorCommand) -> Events {
        for notice in self.context.profile.edit_map(command) {
            self.context.emit(notice);
        }
        self.finish_command()
    }

    pub fn show(&mut self, page: Page) -> Events {
        self.set_page(page);
        self.finish_command()
    }

    /// Offers the lesson in place of the first page, or takes the offer back. A player who has left the first mode for
    /// another, perhaps one with no matches, lands there undisturbed.
    pub fn offer_lesson(&mut self, is_offered: bool) -> Events {
        self.offers_lesson = is_offered && self.present == self.modes[0];
        self.finish_command()
    }

    /// Whether the lesson is on offer. It never is to a player who has made a match.
    pub fn offers_lesson(&self) -> bool {
        self.offers_lesson && !self.profile().settings.has_matched
    }

    pub fn leave_gallery(&mut self) -> Events {
        let (page, was_paused) = self.previous;
        self.catch_up_without_waiting();
        self.set_page(if page == Page::Game && self.game().is_none() { Page::Home } else { page });
        self.set_paused(was_paused || self.paused)
    }

    fn set_page(&mut self, page: Page) {
        if page == self.page || page == Page::Game && self.game().is_none() {
            return;
        }
        self.previous = match self.forget_detour() {
            // A clock must not start behind the player's back, so a game that a detour has left comes back paused.
            Some(origin) if origin.page == page => origin.previous,
            Some(origin) => (origin.page, true),
            None => (self.page, self.paused),
        };
        self.context.profile.look_for_news();
        self.page = page;
        self.offers_lesson = false;
        self.paused = false;
        self.pause_steered_game();
    }

    /// Does the work that follows every command, such as recording an ending and autosaving, and returns the events.
    fn finish_command(&mut self) -> Events {
        self.set_attention();
        self.check_attempts();
        if self.has_just_ended() {
            self.record_ending();
        }
        let running = if self.attention() == Attention::Playing { Some(self.present) } else { None };
        self.games.autosave(running, &self.context);
        // The attempts follow the autosaves, so that a kill between the two never leaves a game behind its attempt.
        self.games.note_attempts(&mut self.context);
        self.note_date();
        // Other pages and dialogs show which games are in progress. Starting on the board needs no other autosave.
        if self.page != Page::Game || self.has_open_dialog() {
            for &mode in &self.modes {
                self.games.open(mode, &mut self.context);
            }
        }

        let now = self.summary();
        let before = self.reported.replace(now);
        let topics = [
            (Topic::Settings, before.is_none_or(|before| before.settings != now.settings)),
            (Topic::Records, before.is_none_or(|before| before.records != now.records)),
            (Topic::Maps, before.is_none_or(|before| before.maps != now.maps)),
            (Topic::Navigation, before.is_none_or(|before| before.navigation != now.navigation)),
        ];
        let mut events = self.context.take_events();
        for (topic, has_changed) in topics {
            if has_changed {
                events.push(Event::Changed(topic));
            }
        }
        events
    }

    fn has_just_ended(&self) -> bool {
        let was_playing = |id| {
            let before = self.reported.and_then(|summary| summary.navigation.game);
            before.is_some_and(|(old_id, status, ..)| old_id == id && status != GameStatus::Over)
        };
        self.game().is_some_and(|game| game.status(&self.context) == GameStatus::Over && was_playing(game.id()))
    }

    fn summary(&self) -> TopicSummary {
        let profile = self.profile();
        let navigation = Navigation {
            page: self.page,
            present: self.present,
            game: self
                .game()
                .map(|game| (game.id(), game.status(&self.context), game.pause_policy(), game.seats().len())),
            paused: self.paused,
            open_dialogs: self.open_dialogs,
            offers_lesson: self.offers_lesson(),
            question: self.question(),
            has_save: profile.has_save(),
            unranked: self.unranked(),
            cost_of_help: self.cost_of_help(),
            load_costs_rank: self.load_costs_rank(),
            is_in_live_round: self.is_in_live_round(),
            live_mode: self.live_mode(),
            owed_writes: profile.owed_writes().count(),
        };
        TopicSummary {
            navigation,
            settings: profile.settings.revision(),
            records: profile.records_revision(),
            maps: profile.map_editor.revision(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.context.profile
    }

    pub fn today(&self) -> Date {
        self.context.today()
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn modes(&self) -> &[Mode] {
        &self.modes
    }

    pub fn mode_named(&self, name: &str) -> Option<Mode> {
        self.modes.iter().copied().find(|mode| mode.name == name)
    }

    pub fn present_mode(&self) -> Mode {
        self.present
    }

    /// The game of the present mode.
    pub fn game(&self) -> Option<&dyn Controller> {
        self.games.get(self.present)
    }

    /// The mode's game, or `None` if it has none or its autosave has not been read yet.
    pub fn game_of(&self, mode: Mode) -> Option<&dyn Controller> {
        self.games.get(mode)
    }

    pub fn status(&self, mode: Mode) -> Option<GameStatus> {
        self.games.get(mode).map(|game| game.status(&self.context))
    }

    /// One of the present game's seats.
    pub fn seat(&self, index: usize) -> Option<&Seat> {
        self.game()?.seats().get(index)
    }

    /// The time until the session next changes by itself, or `None` if it never will.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        let games = self.running_modes().into_iter().filter_map(|mode| self.games.get(mode));
        let running = games.filter(|game| game.is_live() || self.attention() == Attention::Playing);
        running.filter_map(Controller::ms_until_next_change).min()
    }
}
