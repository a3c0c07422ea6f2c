//! One run of the program, and the ways that tests drive it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use jiff::civil::{Date, date};
use lianliankan::internals::five_snake::{self, Point};
use lianliankan::internals::game::{Command, Game, Mode, Phase, Setup};
use lianliankan::internals::session::{Choice, Notice, Request, Session, TileTable, World};
use lianliankan::internals::store::Problem;
use lianliankan::internals::tiles::{Board, Pair, Random};
use serde_json::Value;

use crate::home::{Home, json_in, put};
use crate::play::stored;

pub const CLASSIC: Choice = Choice::Tiles(Mode::Classic);
pub const ARCADE: Choice = Choice::Tiles(Mode::Arcade);
pub const JOURNEY: Choice = Choice::Tiles(Mode::Journey);
pub const FREE: Choice = Choice::Tiles(Mode::Free);
pub const DAILY: Choice = Choice::Tiles(Mode::Daily);

pub const TODAY: Date = date(2027, 2, 6);

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Dropping it is a kill that comes just after the writer has caught up.
pub struct Run {
    session: Session,
    wakes: Receiver<()>,
}

impl Run {
    pub fn open(home: &Home, request: Option<Request>) -> Run {
        let (wake, wakes) = mpsc::channel();
        let wake = Arc::new(move || wake.send(()).unwrap_or_default());
        let world = World { chance: Random::new(1), today: || TODAY };
        Run { session: Session::open_in(world, home.folders.clone(), request, wake), wakes }
    }

    pub fn start(home: &Home) -> Run {
        Run::open(home, None)
    }

    /// Starts on a deal that repeats, and that still counts for the records.
    pub fn on(home: &Home, setup: Setup) -> Run {
        Run::open(home, Some(Request::Tiles(setup)))
    }

    /// Starts with `game` as the one that was left in progress, and goes on with it.
    pub fn resuming(home: &Home, game: &Game) -> Run {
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

    pub fn table(&self) -> &TileTable {
        self.tiles.as_ref().unwrap()
    }

    pub fn present(&self) -> &Game {
        &self.table().game
    }

    pub fn take(&mut self, pair: Pair) {
        let tiles = self.present().board().tile_count();
        pair.into_iter().for_each(|cell| self.play(Command::Select(cell)));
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

    pub fn run_out_of_time(&mut self) {
        self.pass(3_600_000);
        assert!(matches!(self.present().phase(), Phase::Over(_)));
    }

    /// Lets time pass up to the next thing that happens by itself, and says how much that was.
    pub fn pass_until_due(&mut self) -> u64 {
        let ms = self.ms_until_next_change().unwrap();
        self.pass(ms);
        ms
    }

    /// Waits for the worker threads, with no game time passing.
    pub fn wait_until(&mut self, holds: impl Fn(&Run) -> bool) {
        while !holds(self) {
            self.wakes.recv_timeout(PATIENCE).expect("a worker wakes the session");
            self.pass(0);
        }
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        self.profile.wait_for_writes();
        self.profile.take_notices()
    }

    pub fn problems(&mut self) -> Vec<Problem> {
        let problem = |notice| if let Notice::Stored(problem) = notice { Some(problem) } else { None };
        self.notices().into_iter().filter_map(problem).collect()
    }

    pub fn autosaved(&mut self, choice: Choice) -> Option<Value> {
        self.profile.wait_for_writes();
        let path = self.profile.folders.autosave(choice.name());
        path.exists().then(|| json_in(&path))
    }

    pub fn five_rules(&self) -> &five_snake::Game {
        &self.five.as_ref().unwrap().game.rules
    }

    /// Black makes five on the top row, while white's answers lie idle on the bottom one.
    pub fn win_gomoku(&mut self) {
        for x in 3..8 {
            self.play_five(five_snake::Command::Place(Point::new(x, 0)));
            self.play_five(five_snake::Command::Answer(Point::new(x, 14)));
        }
        assert_eq!(self.five_rules().phase(), five_snake::Phase::GomokuWon);
    }

    /// Waits out the countdown that must come before the snake moves.
    pub fn count_down(&mut self) {
        for left in [3, 2, 1] {
            assert_eq!(self.five_rules().phase(), five_snake::Phase::Countdown(left));
            self.five_rules().validate().unwrap();
            self.pass_until_due();
        }
    }

    /// The pieces that the view draws are the tiles of `board`.
    #[track_caller]
    pub fn assert_shows(&self, board: &Board) {
        let pieces = self.table().pieces.all().iter().filter(|piece| piece.is_on_board());
        let mut shown: Vec<_> = pieces.map(|piece| (piece.cell, piece.face)).collect();
        shown.sort();
        assert_eq!(shown, board.tiles().collect::<Vec<_>>());
    }
}

impl Deref for Run {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Run {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
