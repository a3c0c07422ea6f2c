//! A seeded model lets two copies of the program do anything on the same files. No game may be lost, and no rehearsed
//! board may be ranked.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use lianliankan_core::events::{Event, Notice, OWN_SEAT};
use lianliankan_core::games::AUTOSAVE_MS;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::{LayoutChoice, Progress};
use lianliankan_core::rules::board::{Random, Shift};
use lianliankan_core::rules::tile_game::{Command, Setup, TileGame};
use lianliankan_core::session::Page;
use lianliankan_core::storage::read;

use crate::folders::paths_in;
use crate::home::{Blocked, Home};
use crate::run::*;

const MODES: [&str; 4] = [CLASSIC, JOURNEY, FREE, DAILY];

/// Returns the level, and the pairs taken on it. No step of the model takes a pair back, except Load.
fn progress_of(game: &TileGame) -> (u32, usize) {
    (game.level(), game.dealt().tile_count() / 2 - game.pairs_left())
}

/// The model keeps its own account of what the player has done and seen, apart from all that the program stores.
struct Model {
    copies: [Run; 2],
    /// While the data folder is blocked, this holds the one copy that is used, and the guard that blocks the folder.
    blocked: Option<(usize, Blocked)>,
    /// A game is alive from its first move until it is finished or given up. Its id maps to its progress, and to the
    /// copy that played it last, if that is known.
    alive: BTreeMap<u64, ((u32, usize), Option<usize>)>,
    /// These games were played to their end, and have not been loaded since. A move in an old copy revives none.
    finished: BTreeSet<u64>,
    played_last: BTreeMap<&'static str, u64>,
    seen_ms: BTreeMap<String, u64>,
    seen_in_both: BTreeSet<String>,
    /// A hint was taken on these boards of Free Play and Daily.
    hinted: BTreeSet<String>,
    seen_by: [BTreeSet<String>; 2],
    /// A copy showed these boards while the folder was blocked, and so could not learn that the other had shown them.
    seen_apart: BTreeSet<String>,
    home: Home,
}

impl Model {
    fn game(&self, copy: usize) -> Option<TileGame> {
        self.copies[copy].seat(OWN_SEAT).map(|seat| seat.game.clone())
    }

    fn board_in_view(&self, copy: usize) -> Option<String> {
        let seat = self.copies[copy].seat(OWN_SEAT)?;
        // A board whose clock is not running does not count, because Classic lets the player study its first board.
        let is_in_view = seat.is_on_show() && !seat.is_hidden() && seat.game.clock_is_running();
        is_in_view.then(|| seat.game.dealt().to_string())
    }

    /// Lets the copy's writes finish, and returns whether it found that the other copy had played on or ended the game.
    fn settle(&mut self, copy: usize) -> bool {
        let run = &mut self.copies[copy];
        run.wait_for_writes();
        // Each write that ends wakes the program at once, and what it then learns may cause another.
        for _ in 0..4 {
            run.pass(0);
            run.wait_for_writes();
        }
        run.events
            .drain(..)
            .any(|event| matches!(event, Event::Notice(Notice::PlayedElsewhere | Notice::EndedElsewhere)))
    }

    fn note_play(&mut self, copy: usize, game: &TileGame) {
        match self.alive.get_mut(&game.id()) {
            // A copy that is cut off from the files may be playing on from an older position. Either line may be kept.
            Some((progress, player)) if *player != Some(copy) && self.blocked.is_some() => {
                *progress = progress_of(game).min(*progress);
                *player = None;
                self.played_last.remove(game.setup().mode.name());
            }
            _ => {
                self.alive.insert(game.id(), (progress_of(game), Some(copy)));
                self.played_last.insert(game.setup().mode.name(), game.id());
            }
        }
    }

    fn play(&mut self, copy: usize, command: Command) {
        if !self.copies[copy].seat(OWN_SEAT).is_some_and(|seat| seat.can(command)) {
            return;
        }
        self.copies[copy].play(command);
        let game = self.game(copy).unwrap();
        if command == Command::Hint && game.setup().mode.is_single_board() {
            self.hinted.insert(game.dealt().to_string());
        }
        if self.settle(copy) {
            assert_ne!(
                self.alive.get(&game.id()).and_then(|&(_, player)| player),
                Some(copy),
                "its own move was undone"
            );
        } else if game.is_over() {
            self.alive.remove(&game.id());
            self.finished.insert(game.id());
        } else if !self.finished.contains(&game.id()) {
            self.note_play(copy, &game);
        }
    }

    fn pass(&mut self, ms: u64) {
        let boards = [0, 1].map(|copy| self.board_in_view(copy));
        for board in boards.into_iter().flatten().collect::<BTreeSet<_>>() {
            *self.seen_ms.entry(board).or_default() += ms;
        }
        for copy in [0, 1] {
            let before = self.game(copy).filter(|game| !game.is_over());
            self.copies[copy].pass(ms);
            let is_over = self.game(copy).is_some_and(|game| game.is_over());
            let was_overtaken = self.settle(copy);
            if is_over
                && !was_overtaken
                && let Some(game) = before
            {
                self.alive.remove(&game.id());
            }
        }
    }

    /// Does something that may replace a game, and answers any question.
    fn replace(&mut self, copy: usize, gives_up: bool, act: impl FnOnce(&mut Run)) {
        let run = &mut self.copies[copy];
        act(run);
        if let Some(mode) = run.question() {
            let old = run.game_of(mode).unwrap().id();
            run.answer(gives_up);
            self.alive.retain(|&id, _| id != old || !gives_up);
        }
        let is_loaded = std::mem::take(&mut run.events).contains(&Event::Notice(Notice::Loaded));
        let game = self.game(copy).unwrap();
        if is_loaded {
            self.finished.remove(&game.id());
        }
        let is_new_daily = game.setup().day.is_some() && (is_loaded || game.clock().spent_ms == 0);
        if !self.settle(copy) && game.is_in_progress() && is_loaded {
            self.note_play(copy, &game);
        } else if is_loaded && !game.is_in_progress() {
            // The player has gone back to a board on which nothing was done.
            self.alive.retain(|&id, &mut ((_, pairs), _)| id != game.id() || pairs > 0);
        }
        if is_new_daily && !(is_loaded && game.is_in_progress()) {
            // Dealing the Daily is the day's one try, so it may take the autosave from the Daily that was played last.
            self.played_last.remove(DAILY);
        }
    }

    fn step(&mut self, random: &mut Random) {
        let copy = self.blocked.as_ref().map_or(random.below(2), |(copy, _)| *copy);
        let gives_up = random.below(2) == 0;
        let mode = MODES[random.below(MODES.len())];
        let small = LayoutChoice::named("4x4");
        let choice = random.below(44);
        let games = [0, 1].map(|copy| {
            self.game(copy).map(|game| (game.setup().mode, game.id(), progress_of(&game), game.clock().spent_ms))
        });
        println!("copy {copy} does {choice} ({mode}, {gives_up}) to {games:?}");
        match choice {
            0..=2 => self.replace(copy, gives_up, |run| run.choose(mode)),
            3 => self.replace(copy, gives_up, Run::new_game),
            4 => self.replace(copy, gives_up, |run| run.wish(TileStart::Free(small, Shift::None))),
            5..=6 => self.replace(copy, gives_up, Run::load),
            7 => {
                let code = self.game(random.below(2)).and_then(|game| game.setup().code_of(game.level()));
                if let Some(code) = code {
                    self.replace(copy, gives_up, |run| run.wish(TileStart::Setup(Setup::from_code(code))));
                }
            }
            8..=9 => self.copies[copy].save(),
            10 => self.copies[copy].show(Page::Home),
            11..=12 => self.copies[copy].set_paused(true),
            13..=17 => self.copies[copy].set_paused(false),
            18 if self.game(copy).is_some_and(|game| game.outlook().is_some()) => self.play(copy, Command::Hint),
            19 => set_today(if gives_up { TODAY } else { TODAY.tomorrow().unwrap() }),
            20..=21 if self.blocked.is_none() => {
                if gives_up {
                    self.copies[copy].close();
                }
                self.copies[copy] = Run::seeded(&self.home, random.next_u64());
            }
            22 if self.blocked.is_none() => {
                self.blocked = Some((copy, self.home.block_folder_of(&self.home.folders.save())))
            }
            23..=26 => self.blocked = None,
            27..=32 => self.pass(1 + random.below(9000) as u64),
            33 if random.below(8) == 0 => self.pass(500_000),
            _ => {
                let pair = self.game(copy).and_then(|game| game.winning_pair());
                if let Some(pair) = pair {
                    self.play(copy, Command::Match(pair));
                }
            }
        }
        self.settle(copy);
        self.settle(1 - copy);
        let in_both = self.board_in_view(0).filter(|board| self.board_in_view(1).as_ref() == Some(board));
        if let Some(board) = in_both {
            self.seen_in_both.insert(board);
        }
        for (copy, board) in [0, 1].map(|copy| (copy, self.board_in_view(copy))) {
            let Some(board) = board else { continue };
            self.seen_by[copy].insert(board.clone());
            if self.blocked.is_some() && self.seen_by[1 - copy].contains(&board) {
                self.seen_apart.insert(board);
            }
        }
    }

    fn assert_no_game_is_lost(&self) {
        let read_game = |path: &_| read::<TileGame>(path, &mut Vec::new());
        let stored: Vec<_> =
            paths_in(self.home.folders.autosaves()).iter().map(|path| read_game(path.as_path()).unwrap()).collect();
        for (&id, &(progress, _)) in &self.alive {
            let kept: Vec<_> = stored.iter().filter(|game| game.id() == id).map(progress_of).collect();
            assert!(kept.len() == 1 && kept[0] >= progress, "{id} was played to {progress:?}, but stored are {kept:?}");
        }
        for (mode, id) in self.played_last.iter().filter(|(_, id)| self.alive.contains_key(id)) {
            assert_eq!(read_game(&self.home.folders.autosave(mode)).map(|game| game.id()), Some(*id), "{mode}");
        }
    }

    /// Asserts that no ranked game on show has had a hint or uncounted time, and returns how many such games there are.
    fn assert_no_rehearsal_is_ranked(&self) -> usize {
        let progress: Progress = read(&self.home.folders.progress(), &mut Vec::new()).unwrap_or_default();
        let in_view = [0, 1].into_iter().filter_map(|copy| self.game(copy).zip(self.board_in_view(copy)));
        let judge = |game: &TileGame| progress.seen.judge(&game.attempt(true));
        let ranked: Vec<_> = in_view.filter(|(game, _)| game.clock().started && judge(game).is_ok()).collect();
        for (game, board) in &ranked {
            // Two windows that show one game learn of each other's time only as often as it is stored.
            let lag = if self.seen_in_both.contains(board) { AUTOSAVE_MS } else { 0 };
            let spent = game.clock().spent_ms + judge(game).unwrap();
            let seen = self.seen_ms.get(board).copied().unwrap_or(0);
            assert!(spent + lag >= seen || self.seen_apart.contains(board), "ranked at {spent} ms after {seen} ms");
            assert!(!self.hinted.contains(board), "ranked after a hint");
        }
        ranked.len()
    }
}

#[test]
fn whatever_two_copies_do_no_game_is_lost_and_no_rehearsal_is_ranked() {
    // scripts/soak asks for many more runs.
    let runs: u64 = env::var("MODEL_RUNS").map_or(12, |count| count.parse().unwrap());
    let mut ranked = 0;
    let mut alive = 0;
    let first: u64 = env::var("MODEL_SEED").map_or(0, |seed| seed.parse().unwrap());
    for seed in first..first + runs {
        let home = Home::new();
        let mut random = Random::new(seed);
        println!("seed {seed}");
        set_today(TODAY);
        let mut copies = [0, 1].map(|_| Run::seeded(&home, random.next_u64()));
        for copy in &mut copies {
            copy.wait_for_writes();
        }
        let mut model = Model {
            copies,
            blocked: None,
            alive: BTreeMap::new(),
            finished: BTreeSet::new(),
            played_last: BTreeMap::new(),
            seen_ms: BTreeMap::new(),
            seen_in_both: BTreeSet::new(),
            hinted: BTreeSet::new(),
            seen_by: Default::default(),
            seen_apart: BTreeSet::new(),
            home,
        };
        for _ in 0..250 {
            model.step(&mut random);
            if model.blocked.is_none() {
                model.assert_no_game_is_lost();
                ranked += model.assert_no_rehearsal_is_ranked();
                alive += model.alive.len();
            }
        }
    }
    assert!(ranked > 20 * runs as usize && alive > 100 * runs as usize, "{ranked}, {alive}");
}
