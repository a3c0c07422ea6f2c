//! Starting, resuming, saving and loading games, without ever dropping one unasked.

use std::path::Path;

use super::five_table::{FiveGame, FiveTable};
use super::notice::Notice;
use super::own_files::{read_board, read_map};
use super::scoring::table_of;
use super::tile_table::TileTable;
use super::world::fresh_id;
use super::{Page, Session};
use crate::game::{Difficulty, Ending, Game, Mode, Phase, Setup, Source};
use crate::store::{LayoutChoice, Settings};
use crate::tiles::{Cell, Map, Shift};

/// One of the things that there are to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Tiles(Mode),
    FiveSnake,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one request at a time")]
pub enum Request {
    /// A new game as the player's settings have it. A seed makes it known beforehand.
    Usual {
        choice: Choice,
        seed: Option<u64>,
    },
    Tiles(Setup),
    Load(Box<Game>),
}

impl Choice {
    pub fn all() -> impl Iterator<Item = Choice> {
        Mode::ALL.into_iter().map(Choice::Tiles).chain([Choice::FiveSnake])
    }

    pub fn name(self) -> &'static str {
        match self {
            Choice::Tiles(mode) => mode.name(),
            Choice::FiveSnake => FiveGame::MODE,
        }
    }

    pub fn named(name: &str) -> Option<Choice> {
        if name == FiveGame::MODE { Some(Choice::FiveSnake) } else { Mode::named(name).map(Choice::Tiles) }
    }
}

impl Request {
    pub fn choice(&self) -> Choice {
        match self {
            Request::Usual { choice, .. } => *choice,
            Request::Tiles(setup) => Choice::Tiles(setup.mode),
            Request::Load(game) => Choice::Tiles(game.setup().mode),
        }
    }
}

impl Session {
    pub(super) fn start(&mut self, request: Option<Request>) {
        let choice = request.as_ref().map_or(self.last_choice(), Request::choice);
        let resumes = match choice {
            Choice::Tiles(mode) => self.waiting_game(mode).is_some_and(|game| !game.is_over()),
            Choice::FiveSnake => self.five.is_some(),
        };
        if resumes && (request.is_none() || self.is_in_progress(choice)) {
            self.resume(choice);
            self.set_paused(self.game().is_none_or(|game| game.clock().started));
        }
        match request {
            Some(request) => self.request(request),
            None if resumes => {}
            None => self.choose(choice),
        }
    }

    pub fn last_choice(&self) -> Choice {
        Choice::named(&self.profile.settings.mode).unwrap_or(Choice::Tiles(Mode::Classic))
    }

    pub fn is_in_progress(&mut self, choice: Choice) -> bool {
        // The day's one try at a record counts from the deal.
        let today = self.world.today;
        let is_todays = |game: &Game| game.setup().day.is_some_and(|day| day == today());
        let has_stake = |game: &Game| game.is_in_progress() || is_ranked(game) && is_todays(game);
        match choice {
            Choice::Tiles(mode) => self.waiting_game(mode).is_some_and(has_stake),
            Choice::FiveSnake => self.five.as_ref().is_some_and(FiveTable::is_in_progress),
        }
    }

    /// Goes on with the mode's game, or starts one.
    pub fn choose(&mut self, choice: Choice) {
        let Choice::Tiles(mode) = choice else { return self.show(Page::FiveStart) };
        let (map, difficulty, today) =
            (self.profile.settings.map, self.profile.settings.difficulty, self.world.today());
        let resumes = self.waiting_game(mode).filter(|game| !game.is_over()).is_some_and(|game| match mode {
            // An untouched board gives way to a map or a difficulty that was chosen since.
            Mode::Classic => game.is_in_progress() || game.setup().map() == map,
            Mode::Arcade => game.is_in_progress() || game.setup().difficulty == difficulty,
            Mode::Journey | Mode::Free => true,
            Mode::Daily => game.setup().day == Some(today),
        });
        if resumes { self.resume(choice) } else { self.request(Request::Usual { choice, seed: None }) }
    }

    pub fn can_continue(&self) -> bool {
        match self.last_choice() {
            Choice::Tiles(_) => self.game().is_some_and(|game| !game.is_over()),
            Choice::FiveSnake => self.five.as_ref().is_some_and(|five| !five.is_over()),
        }
    }

    pub fn resume(&mut self, choice: Choice) {
        match choice {
            Choice::Tiles(mode) if self.game().is_some_and(|game| game.setup().mode == mode) => {
                self.tiles.iter_mut().for_each(|table| table.cursor = Cell::default());
                self.show(Page::Tiles);
            }
            Choice::Tiles(mode) => match self.shelf.slot(mode, &mut self.profile).take() {
                Some(game) => self.seat(game),
                None => return,
            },
            Choice::FiveSnake if self.five.is_none() => return,
            Choice::FiveSnake => self.show(Page::FiveGame),
        }
        self.change_settings(move |settings| choice.name().clone_into(&mut settings.mode));
    }

    /// Another game like the present one.
    pub fn new_game(&mut self) {
        let choice = if self.page == Page::FiveStart { Choice::FiveSnake } else { self.last_choice() };
        let seed = self.world.fresh_seed();
        let present = self.game().filter(|game| choice == Choice::Tiles(game.setup().mode));
        let again = present.and_then(|game| match game.setup().mode {
            Mode::Journey if game.phase() != Phase::Over(Ending::Victory) => {
                Some(Setup::journey(game.level() + u32::from(game.phase() == Phase::BetweenLevels), seed))
            }
            Mode::Free => Some(Setup::free(game.setup().source.clone(), game.shift(), seed)),
            _ => None,
        });
        self.request(again.map_or(Request::Usual { choice, seed: None }, Request::Tiles));
    }

    pub fn can_restart_board(&self) -> bool {
        self.page == Page::Tiles && self.game().is_some_and(|game| game.setup().mode.is_single_board())
    }

    pub fn restart_board(&mut self) {
        if let Some(game) = self.game().filter(|_| self.can_restart_board()) {
            self.request(Request::Tiles(game.setup().clone().known_beforehand()));
        }
    }

    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        let setup = Setup::new(Mode::Arcade, difficulty, self.world.fresh_seed());
        self.choose_variation(setup, move |settings| settings.difficulty = difficulty);
    }

    pub fn choose_map(&mut self, map: Option<Map>) {
        let setup = Setup::classic(map, self.world.fresh_seed());
        self.choose_variation(setup, move |settings| settings.map = map);
    }

    /// In its own mode a variation starts a new game. From another, it waits for that mode's next one.
    fn choose_variation(&mut self, setup: Setup, remember: impl Fn(&mut Settings) + Send + Sync + 'static) {
        match self.game().filter(|game| self.page == Page::Tiles && game.setup().mode == setup.mode) {
            Some(game) if game.setup().source != setup.source => return self.request(Request::Tiles(setup)),
            Some(_) => {}
            None => self.profile.tell(Notice::KeptForNextGame(setup.mode)),
        }
        self.change_settings(remember);
    }

    pub fn play_free(&mut self, layout: LayoutChoice, shift: Shift) {
        let Some(source) = self.source_of(&layout) else { return };
        self.change_settings(move |settings| (settings.free_layout, settings.free_shift) = (layout.clone(), shift));
        self.request_free(source, shift);
    }

    pub fn play_board_file(&mut self, path: &Path, shift: Shift) {
        match read_board(path) {
            Ok(board) => self.request_free(Source::OwnBoard(board), shift),
            Err(fault) => self.profile.tell(Notice::FileRefused { path: path.to_owned(), fault }),
        }
    }

    fn request_free(&mut self, source: Source, shift: Shift) {
        let setup = Setup::free(source, shift, self.world.fresh_seed());
        self.request(Request::Tiles(setup));
    }

    /// Plays a level of the Journey again, if it has been cleared.
    pub fn revisit_journey(&mut self, level: u32) {
        if self.profile.progress.journey.pictures().any(|cleared| cleared == level) {
            let setup = Setup::journey(level, self.world.fresh_seed());
            self.request(Request::Tiles(setup));
        }
    }

    pub fn can_save(&self) -> bool {
        self.page == Page::Tiles && self.game().is_some_and(|game| !game.is_over())
    }

    pub fn save(&mut self) {
        if let Some(game) = self.game().filter(|_| self.can_save()) {
            self.profile.save(game);
        }
    }

    pub fn load(&mut self) {
        let Some(mut saved) = self.profile.load() else { return };
        saved.mark_loaded();
        if self.is_second_try(&saved) {
            saved.mark_known();
        }
        // Going back within one game is what the player has just asked for.
        let same_game = self.waiting_game(saved.setup().mode).is_some_and(|game| game.id() == saved.id());
        let request = Request::Load(Box::new(saved));
        if same_game { self.begin(request) } else { self.request(request) }
    }

    /// Whether a board that is played for a best time may have been studied since it was saved.
    fn is_second_try(&mut self, saved: &Game) -> bool {
        let is_as_saved = |game: &Game| game.id() == saved.id() && game.board() == saved.board() && is_ranked(game);
        table_of(saved).is_none() && !self.waiting_game(saved.setup().mode).is_some_and(is_as_saved)
    }

    /// Starts a game, after asking if that would end one in progress.
    pub fn request(&mut self, request: Request) {
        if self.is_in_progress(request.choice()) {
            self.question = Some(request);
            self.apply_stop();
        } else {
            self.begin(request);
        }
    }

    /// The game that the player is being asked to give up.
    pub fn question(&self) -> Option<Choice> {
        self.question.as_ref().map(Request::choice)
    }

    pub fn answer(&mut self, give_up: bool) {
        if let Some(request) = self.question.take().filter(|_| give_up) {
            self.enter_in_hall(request.choice());
            self.begin(request);
        }
        self.apply_stop();
    }

    fn begin(&mut self, request: Request) {
        let choice = request.choice();
        match request {
            Request::Usual { choice: Choice::FiveSnake, seed } => self.begin_five(seed, fresh_id()),
            Request::Usual { choice: Choice::Tiles(mode), seed } => {
                let setup = self.usual_setup(mode, seed);
                self.begin_tiles(Setup { known: seed.is_some(), ..setup });
            }
            Request::Tiles(setup) => self.begin_tiles(setup),
            Request::Load(game) => {
                let clock_started = game.clock().started;
                self.remember_variation(game.setup());
                self.seat(*game);
                self.set_paused(clock_started);
                self.profile.tell(Notice::Loaded);
            }
        }
        self.resume(choice);
        self.unsaved = true;
        self.autosave();
    }

    /// The menus, and the mode's next game, follow the game that begins.
    fn remember_variation(&mut self, setup: &Setup) {
        let (difficulty, map) = (setup.difficulty, setup.map());
        match setup.mode {
            Mode::Arcade => self.change_settings(move |settings| settings.difficulty = difficulty),
            Mode::Classic => self.change_settings(move |settings| settings.map = map),
            _ => {}
        }
    }

    fn begin_tiles(&mut self, mut setup: Setup) {
        self.remember_variation(&setup);
        if let Some(day) = setup.day {
            setup.known |= self.profile.progress.daily.was_tried(day);
            self.profile.change_progress(move |progress| progress.daily.begin(day));
        }
        self.seat(Game::new(setup, fresh_id()));
    }

    /// With a seed, the settings that are remembered still choose the size, map and shift.
    fn usual_setup(&mut self, mode: Mode, seed: Option<u64>) -> Setup {
        let seed = seed.unwrap_or_else(|| self.world.fresh_seed());
        let settings = self.profile.settings.clone();
        match mode {
            Mode::Classic => Setup::classic(settings.map, seed),
            Mode::Arcade => Setup::new(mode, settings.difficulty, seed),
            Mode::Journey => Setup::journey(self.profile.progress.journey.next_level(), seed),
            Mode::Daily => Setup::daily(self.world.today()),
            Mode::Free => match self.source_of(&settings.free_layout) {
                Some(source) => Setup::free(source, settings.free_shift, seed),
                None => Setup::new(mode, Difficulty::default(), seed),
            },
        }
    }

    fn source_of(&mut self, layout: &LayoutChoice) -> Option<Source> {
        let path = match layout {
            LayoutChoice::BuiltIn(layout) => return Some(Source::Layout(*layout)),
            LayoutChoice::OwnMap(file) => self.profile.folders.maps().join(file.to_path()),
        };
        let shape = read_map(&path).map_err(|fault| self.profile.tell(Notice::FileRefused { path, fault }));
        shape.ok().map(Source::OwnMap)
    }

    /// Puts `game` on the board, and the game that was there on the shelf.
    fn seat(&mut self, game: Game) {
        let mode = game.setup().mode;
        // A lamp that was left on elsewhere must not spend the day's one try.
        if mode == Mode::Daily && is_ranked(&game) {
            self.change_settings(|settings| settings.lamp = false);
        }
        if self.game().is_some_and(|present| present.setup().mode != mode) {
            self.autosave();
        }
        if let Some(TileTable { game: present, .. }) = self.tiles.replace(TileTable::new(game)) {
            self.shelf.put(present);
        }
        self.shelf.forget(mode);
        self.show(Page::Tiles);
        self.paused = false;
        self.apply_stop();
    }

    pub(super) fn waiting_game(&mut self, mode: Mode) -> Option<&Game> {
        match &self.tiles {
            Some(table) if table.game.setup().mode == mode => Some(&table.game),
            _ => self.shelf.slot(mode, &mut self.profile).as_ref(),
        }
    }
}

fn is_ranked(game: &Game) -> bool {
    game.sets_record() && !game.is_over()
}
