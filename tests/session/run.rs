//! `Run` is one run of the program without its window, with the helpers through which the tests drive it.

use std::ops::Deref;
use std::sync::Arc;

use jiff::civil::{Date, date};
use lianliankan_core::audio::Effect;
use lianliankan_core::events::{Event, Events, Notice, OWN_SEAT, SeatEvent};
use lianliankan_core::games::five_snake::FiveSnake;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{self, Environment, GameStatus, Input, Mode, Seat, SeatInput, Start};
use lianliankan_core::profile::{EditorCommand, Import, NewRow, Settings, TopTen};
use lianliankan_core::rules::board::{Board, Cell, Pair, Random, Spot};
use lianliankan_core::rules::five_snake::{self, FiveSnakeGame, Point};
use lianliankan_core::rules::tile_game::{Command, Phase, Setup, TileGame};
use lianliankan_core::session::{Page, Session};
use lianliankan_core::storage::Problem;
use serde_json::Value;

use crate::home::{Home, json_in, put};
use crate::memory_network::MemoryNetwork;
use crate::patience::eventually;
use crate::play::stored;

pub const CLASSIC: &str = "classic";
pub const ARCADE: &str = "arcade";
pub const JOURNEY: &str = "journey";
pub const FREE: &str = "free";
pub const DAILY: &str = "daily";
pub const PUZZLE: &str = "puzzle";
pub const RUSH: &str = "rush";
pub const FIVE_SNAKE: &str = "five-snake";
/// These are the tile modes that have Undo, so Rush and Duel are not among them.
pub const TILE_MODES: [&str; 5] = [CLASSIC, ARCADE, JOURNEY, FREE, DAILY];

pub const TODAY: Date = date(2027, 2, 6);

thread_local! {
    static DATE: std::cell::Cell<Date> = const { std::cell::Cell::new(TODAY) };
    /// The count of this test's runs seeds each new run, so that none deals the boards of the one before.
    static RUNS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
    /// All the runs of one test are on this network.
    static NETWORK: MemoryNetwork = MemoryNetwork::default();
}

pub fn network() -> MemoryNetwork {
    NETWORK.with(MemoryNetwork::clone)
}

/// Sets the date for every run of this test.
pub fn set_today(day: Date) {
    DATE.set(day);
}

fn modes_of_window() -> Vec<Mode> {
    [games::modes(), games::WINDOW_ONLY_MODES.to_vec()].concat()
}

pub fn mode(name: &str) -> Mode {
    modes_of_window().into_iter().find(|mode| mode.name == name).unwrap()
}

pub fn all_modes() -> Vec<&'static str> {
    games::modes().iter().map(|mode| mode.name).collect()
}

/// A run holds a session. Dropping it acts like a kill just after the writer has caught up.
pub struct Run {
    session: Session,
    /// The events that the commands return collect here until a test takes them.
    pub events: Events,
}

macro_rules! forward {
    ($($command:ident($($argument:ident: $type:ty),*);)*) => {
        $(pub fn $command(&mut self, $($argument: $type),*) {
            self.events.extend(self.session.$command($($argument),*));
        })*
    };
}

impl Run {
    pub fn open(home: &Home, wish: Option<&dyn Start>) -> Run {
        Run::open_with(home, wish, RUNS.replace(RUNS.get() + 1) + 1)
    }

    pub fn seeded(home: &Home, seed: u64) -> Run {
        Run::open_with(home, None, seed)
    }

    fn open_with(home: &Home, wish: Option<&dyn Start>, seed: u64) -> Run {
        let environment = Environment {
            chance: Random::new(seed),
            today: Box::new(|| DATE.get()),
            wake: Arc::new(|| ()),
            network: Box::new(network()),
            relay: None,
        };
        let (session, events) = Session::open(modes_of_window(), home.folders.clone(), environment, wish);
        Run { session, events }
    }

    pub fn start(home: &Home) -> Run {
        Run::open(home, None)
    }

    /// Starts a run on a deal that repeats, and that still counts for the records.
    pub fn on(home: &Home, setup: Setup) -> Run {
        Run::open(home, Some(&TileStart::Setup(setup)))
    }

    /// Starts a run with `game` as its autosave, and unpauses that game.
    pub fn resuming(home: &Home, game: &TileGame) -> Run {
        let mode = game.setup().mode.name();
        put(&home.folders.autosave(mode), stored(game).to_string());
        put(&home.folders.settings(), format!(r#"{{"mode": "{mode}"}}"#));
        let mut run = Run::start(home);
        run.set_paused(false);
        run
    }

    pub fn quit(mut self) {
        self.close();
    }

    forward! {
        close(); prepare_to_quit(); wait_for_writes(); pass(ms: u64); pass_frozen(ms: u64); look_at_save();
        show(page: Page); leave_gallery(); offer_lesson(is_offered: bool); return_to_last_game(); end_detour();
        set_paused(paused: bool); on_focus_lost(); dialog_opened(); dialog_closed();
        new_game(); answer(give_up: bool); save(); load();
    }

    /// Sends a command to the map editor, and waits for the writer if the command saves, renames or deletes a map.
    pub fn edit_map(&mut self, command: EditorCommand) {
        let changes_a_file =
            matches!(command, EditorCommand::Save(_) | EditorCommand::Rename(_) | EditorCommand::Delete);
        self.events.extend(self.session.edit_map(command));
        if changes_a_file {
            self.wait_for_writes();
        }
    }

    pub fn choose(&mut self, name: &str) {
        self.events.extend(self.session.choose(mode(name)));
    }

    pub fn resume(&mut self, name: &str) {
        self.events.extend(self.session.resume(mode(name)));
    }

    /// Asks the session to start a game. The session may first ask whether to give up another.
    pub fn wish(&mut self, wish: impl Start) {
        self.events.extend(self.session.start(&wish));
    }

    pub fn start_detour(&mut self, request: impl Start) {
        self.events.extend(self.session.start_detour(&request));
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.events.extend(self.session.change_profile(|profile| profile.change_settings(change)));
    }

    pub fn sign_new_row(&mut self, name: &str) {
        self.events.extend(self.session.change_profile(|profile| profile.sign_new_row(name)));
    }

    pub fn type_name(&mut self, name: &str) {
        self.events.extend(self.session.change_profile(|profile| profile.name_new_row(name)));
    }

    pub fn import(&mut self, import: Import) {
        self.events.extend(self.session.change_profile(|profile| profile.import(import)));
    }

    pub fn clear_top_ten(&mut self, top_ten: TopTen) {
        self.events.extend(self.session.change_profile(|profile| profile.clear_top_ten(top_ten)));
    }

    pub fn send(&mut self, input: Input) {
        self.events.extend(self.session.play(input));
    }

    pub fn play_five(&mut self, command: five_snake::Command) {
        self.send(Input::FiveSnake(command));
    }

    /// Sends an input to the player's seat, and returns the seat's events.
    pub fn input(&mut self, input: SeatInput) -> Vec<SeatEvent> {
        let events = self.session.play(Input::Seat(OWN_SEAT, input));
        self.events.extend(events.clone());
        events
            .into_iter()
            .filter_map(|event| if let Event::Seat(_, event) = event { Some(event) } else { None })
            .collect()
    }

    pub fn play(&mut self, command: Command) {
        self.input(SeatInput::Play(command));
    }

    pub fn select(&mut self, cell: Cell) {
        self.input(SeatInput::Select(cell));
    }

    pub fn own_seat(&self) -> &Seat {
        self.seat(OWN_SEAT).unwrap()
    }

    /// Returns the tile game at the player's seat.
    pub fn present(&self) -> &TileGame {
        &self.own_seat().game
    }

    /// Returns the mode whose game the player is being asked to give up.
    pub fn asked_about(&self) -> Option<&'static str> {
        self.question().map(|mode| mode.name)
    }

    pub fn is_in_progress(&self, name: &str) -> bool {
        self.status(mode(name)) == Some(GameStatus::InProgress)
    }

    pub fn new_row(&self) -> Option<NewRow> {
        self.profile().new_row()
    }

    pub fn best_ms(&self) -> Option<u64> {
        self.profile().progress.best_ms(self.present())
    }

    pub fn present_top_ten(&self) -> TopTen {
        self.game().unwrap().entry().unwrap().top_ten
    }

    pub fn lamp_is_lit(&self) -> bool {
        self.own_seat().has_lamp() && self.profile().settings.lamp
    }

    pub fn take(&mut self, pair: Pair) {
        let tiles = self.present().board().tile_count();
        for cell in pair {
            self.select(cell);
        }
        assert_eq!(self.present().board().tile_count(), tiles - 2);
    }

    pub fn take_pairs(&mut self, count: usize) {
        for _ in 0..count {
            self.take(self.present().winning_pair().unwrap());
        }
    }

    pub fn clear_level_in(&mut self, ms: u64) {
        self.take_pairs(1);
        self.pass(ms);
        self.take_pairs(self.present().board().tile_count() / 2);
    }

    /// Lets the next level be dealt, where that happens by itself, and then starts it.
    pub fn go_to_next_level(&mut self) {
        self.pass(self.ms_until_next_change().unwrap_or(0));
        self.play(Command::NextLevel);
    }

    pub fn run_out_of_time(&mut self) {
        self.pass(3_600_000);
        assert!(matches!(self.present().phase(), Phase::Over(_)));
    }

    /// Passes time up to the session's next change, and returns how many milliseconds that was.
    pub fn pass_until_due(&mut self) -> u64 {
        let ms = self.ms_until_next_change().unwrap();
        self.pass(ms);
        ms
    }

    /// Waits for the worker threads until `holds` is true, with no game time passing.
    pub fn wait_until(&mut self, holds: impl Fn(&Run) -> bool) {
        eventually("a worker has answered", || {
            self.pass(0);
            holds(self)
        });
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.wait_for_writes();
        self.events
            .drain(..)
            .filter_map(|event| if let Event::Notice(notice) = event { Some(notice) } else { None })
            .collect()
    }

    pub fn effects(&self) -> Vec<Effect> {
        Effect::answering(&self.events)
    }

    pub fn problems(&mut self) -> Vec<Problem> {
        let problem = |notice| if let Notice::Stored(problem) = notice { Some(problem) } else { None };
        self.notices().into_iter().filter_map(problem).collect()
    }

    pub fn autosaved(&mut self, mode: &str) -> Option<Value> {
        self.wait_for_writes();
        let path = self.profile().folders.autosave(mode);
        path.exists().then(|| json_in(&path))
    }

    pub fn five_rules(&self) -> &FiveSnakeGame {
        &self.game_of(mode(FIVE_SNAKE)).unwrap().of_kind::<FiveSnake>().unwrap().game.rules
    }

    /// Wins as black with five on the top row, while white's answers go to the bottom one.
    pub fn win_gomoku(&mut self) {
        for x in 3..8 {
            self.play_five(five_snake::Command::Place(Point::new(x, 0)));
            self.play_five(five_snake::Command::Answer(Point::new(x, 14)));
        }
        assert_eq!(self.five_rules().phase(), five_snake::Phase::GomokuWon);
    }

    /// Starts the waiting snake in the direction that it faces.
    pub fn set_off(&mut self) {
        assert_eq!((self.five_rules().phase(), self.ms_until_next_change()), (five_snake::Phase::Ready, None));
        self.play_five(five_snake::Command::Steer(self.five_rules().heading().unwrap()));
    }

    /// Waits out the countdown that must come before the snake moves on after a pause.
    pub fn count_down(&mut self) {
        for left in [3, 2, 1] {
            assert_eq!(self.five_rules().phase(), five_snake::Phase::Countdown(left));
            self.five_rules().validate().unwrap();
            self.pass_until_due();
        }
    }

    /// Asserts that the pieces which the view draws are the tiles and stones of `board`.
    #[track_caller]
    pub fn assert_shows(&self, board: &Board) {
        let pieces = self.own_seat().pieces.all().iter().filter(|piece| piece.is_on_board());
        let mut shown: Vec<_> = pieces.map(|piece| (piece.cell, piece.spot)).collect();
        shown.sort_by_key(|&(cell, _)| cell);
        assert_eq!(
            shown,
            board
                .size()
                .cells()
                .map(|cell| (cell, board.spot(cell)))
                .filter(|&(_, spot)| spot != Spot::EMPTY)
                .collect::<Vec<_>>()
        );
    }
}

impl Deref for Run {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
