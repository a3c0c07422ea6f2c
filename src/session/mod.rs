//! One run of the program, without its window: which game is on, when it stops, what is stored and
//! what the player is told. The bridge sends it commands and elapsed time, and shows what it holds.

mod five_play;
mod five_table;
mod notice;
mod own_files;
mod profile;
mod scoring;
mod search;
mod shelf;
mod sound;
mod stopwatch;
mod switching;
mod tile_play;
mod tile_table;
mod world;

use std::sync::Arc;

use crate::five_snake;
use crate::game::Game;
use crate::store::{Folders, Settings};

pub use five_table::{FiveGame, FiveTable};
pub use notice::Notice;
pub use own_files::{FileFault, has_extension, own_maps, read_map};
pub use profile::Profile;
pub use scoring::NewRow;
pub use stopwatch::Stopwatch;
pub use switching::{Choice, Request};
pub use tile_table::{Motion, TileTable};
pub use world::{World, fresh_seed, today};

use shelf::Shelf;

/// Called from worker threads when [`Session::pass`] has something to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// While a clock runs, the game is stored at least this often.
const AUTOSAVE_MS: u64 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Tiles,
    Home,
    Gallery,
    FiveStart,
    FiveGame,
}

pub struct Session {
    pub profile: Profile,
    pub tiles: Option<TileTable>,
    pub five: Option<FiveTable>,
    shelf: Shelf,
    page: Page,
    /// The page that the gallery goes back to.
    previous_page: Page,
    paused: bool,
    open_dialogs: u32,
    /// A game that waits for the player's leave to replace one in progress.
    question: Option<Request>,
    new_row: Option<NewRow>,
    /// Whether the game on show differs from its autosave. If not, it must not be written: another
    /// running copy may have played on.
    unsaved: bool,
    unsaved_ms: u64,
    wake: Waker,
    world: World,
}

impl Session {
    /// Starts `request`, or else resumes the last game, paused.
    pub fn open(folders: Folders, request: Option<Request>, wake: Waker) -> Session {
        Session::open_in(World::real(), folders, request, wake)
    }

    pub fn open_in(world: World, folders: Folders, request: Option<Request>, wake: Waker) -> Session {
        let mut profile = Profile::open(folders, Arc::clone(&wake));
        let mut session = Session {
            tiles: None,
            five: FiveGame::stored(&mut profile).map(FiveTable::new),
            shelf: Shelf::default(),
            profile,
            page: Page::Home,
            previous_page: Page::Home,
            paused: false,
            open_dialogs: 0,
            question: None,
            new_row: None,
            unsaved: false,
            unsaved_ms: 0,
            wake,
            world,
        };
        session.start(request);
        session
    }

    /// Moves every clock on, and collects what the workers have finished.
    pub fn pass(&mut self, ms: u64) {
        self.profile.collect_writes();
        self.pass_in_tiles(ms);
        self.collect_verdict();
        self.pass_in_five(ms);
        if self.ms_until_next_change().is_some() {
            self.unsaved_ms = self.unsaved_ms.saturating_add(ms);
            if self.unsaved_ms >= AUTOSAVE_MS {
                self.autosave();
            }
        }
    }

    /// How long nothing will happen by itself. `None` is for ever.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        match self.page {
            _ if self.is_stopped() => None,
            Page::Tiles => self.tiles.as_ref()?.ms_until_next_change(),
            Page::FiveGame => self.five.as_ref()?.due_ms,
            _ => None,
        }
    }

    /// Stores everything, and waits until it is on disk.
    pub fn close(&mut self) {
        self.unsaved |= !self.profile.folders.autosaves().is_dir();
        self.autosave();
        self.profile.wait_for_writes();
        for choice in Choice::all() {
            if self.profile.autosave_failed(choice.name()) {
                self.store_game(choice);
            }
        }
        self.profile.finish_writing();
    }

    /// The tile game that was last on the board.
    pub fn game(&self) -> Option<&Game> {
        self.tiles.as_ref().map(|table| &table.game)
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn show(&mut self, page: Page) {
        if page == self.page || page == Page::FiveGame && self.five.is_none() {
            return;
        }
        self.autosave();
        self.profile.look_for_news();
        self.previous_page = std::mem::replace(&mut self.page, page);
        self.stop_replay();
        self.paused = false;
        self.hold_moving_snake();
        self.apply_stop();
    }

    pub fn leave_gallery(&mut self) {
        self.show(self.previous_page);
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn can_pause(&self) -> bool {
        match self.page {
            Page::Tiles => self.game().is_some_and(|game| !game.is_over()),
            Page::FiveGame => self.five.as_ref().is_some_and(|five| !five.is_over()),
            _ => false,
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.paused && self.can_pause() {
            self.paused = paused;
            self.apply_stop();
            self.play_five(five_snake::Command::Resume);
            self.autosave();
        }
    }

    /// Another window has become the active one. Wayland says no more than this of being minimised.
    pub fn lose_attention(&mut self) {
        let is_counting_down = match self.page {
            Page::Tiles => self.tiles.as_ref().is_some_and(TileTable::is_counting_down),
            Page::FiveGame => self.five.as_ref().is_some_and(FiveTable::is_counting_down),
            _ => false,
        };
        if is_counting_down && !self.is_stopped() {
            self.set_paused(true);
        }
    }

    pub fn has_open_dialog(&self) -> bool {
        self.open_dialogs > 0
    }

    pub fn dialog_opened(&mut self) {
        self.open_dialogs += 1;
        self.hold_moving_snake();
        self.apply_stop();
    }

    pub fn dialog_closed(&mut self) {
        self.open_dialogs = self.open_dialogs.saturating_sub(1);
        self.apply_stop();
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.profile.change_settings(change);
        self.count_lamp_as_help();
    }

    pub fn is_stopped(&self) -> bool {
        self.paused || self.has_open_dialog() || self.question.is_some()
    }

    fn apply_stop(&mut self) {
        let stopped = self.is_stopped() || self.page != Page::Tiles;
        if let Some(table) = &mut self.tiles {
            table.game.set_stopped(stopped);
        }
        self.think_ahead();
        self.let_opponent_think();
    }

    fn autosave(&mut self) {
        self.unsaved_ms = 0;
        let is_unsaved = std::mem::take(&mut self.unsaved);
        match (self.page, self.game()) {
            _ if !is_unsaved => {}
            (Page::Tiles, Some(game)) => self.store_game(Choice::Tiles(game.setup().mode)),
            (Page::FiveGame, _) => self.store_game(Choice::FiveSnake),
            _ => {}
        }
    }

    fn store_game(&mut self, choice: Choice) {
        match choice {
            Choice::Tiles(mode) => {
                let Some(game) = self.waiting_game(mode).cloned() else { return };
                self.profile.autosave(choice.name(), (!game.is_over()).then_some(game));
            }
            Choice::FiveSnake => {
                let Some(five) = &self.five else { return };
                self.profile.autosave(choice.name(), (!five.is_over()).then(|| five.game.clone()));
            }
        }
    }
}
