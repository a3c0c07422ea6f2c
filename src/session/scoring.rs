//! What a finished level or game leaves in the records.

use super::Session;
use super::switching::Choice;
use crate::five_snake::Variant;
use crate::game::{Game, Mode, Source};
use crate::records::{Progress, Row, Table, clean_name};
use crate::tiles::Layout;

/// A row that is already in the hall of fame, under the last name used, and waits for the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRow {
    pub table: Table,
    pub game: u64,
    pub score: u32,
    /// From 0.
    pub place: usize,
}

impl Session {
    pub fn new_row(&self) -> Option<NewRow> {
        self.new_row
    }

    pub fn sign_new_row(&mut self, name: &str) {
        let Some(row) = self.new_row.take() else { return };
        let name = clean_name(name);
        let remembered = name.clone();
        self.change_settings(move |settings| remembered.clone_into(&mut settings.player_name));
        self.profile.change_hall_of_fame(move |hall| hall.rename(row.table, row.game, &name));
    }

    pub fn clear_table(&mut self, table: Table) {
        self.profile.change_hall_of_fame(move |hall| hall.clear(table));
    }

    /// The table that the game being played competes in.
    pub fn present_table(&self) -> Table {
        let table = match self.last_choice() {
            Choice::Tiles(_) => self.game().and_then(table_of),
            Choice::FiveSnake => self.five.as_ref().map(|five| five.game.table()),
        };
        table.unwrap_or_default()
    }

    /// The best time that the present board can be compared with.
    pub fn best_ms(&self) -> Option<u64> {
        let (game, progress) = (self.game()?, &self.profile.progress);
        match (game.setup().mode, &game.setup().source) {
            (Mode::Journey, _) => progress.journey.best_ms(game.level()),
            (Mode::Daily, _) => progress.daily.best_ms(),
            (Mode::Free, Source::Layout(Layout::Rectangle(size))) => progress.free.best_ms(*size, game.shift()),
            _ => None,
        }
    }

    /// Notes a cleared level, and says whether its time is a new best.
    pub(super) fn record_level(&mut self) -> bool {
        let Some(game) = self.game() else { return false };
        let (setup, level, shift, ms) = (game.setup().clone(), game.level(), game.shift(), game.clock().spent_ms);
        let counts = game.sets_record();
        let note = move |progress: &mut Progress| match (setup.mode, setup.day, &setup.source) {
            (Mode::Journey, ..) => progress.journey.clear(level, counts.then_some(ms)),
            (Mode::Daily, Some(day), _) => progress.daily.clear(day, counts.then_some(ms)),
            (Mode::Free, _, Source::Layout(Layout::Rectangle(size))) if counts => {
                progress.free.record(*size, shift, ms);
            }
            _ => {}
        };
        let before = self.best_ms();
        if table_of(game).is_none() {
            self.profile.change_progress(note);
        }
        self.best_ms() != before
    }

    /// Enters a game that has ended, or that the player gives up.
    pub(super) fn enter_in_hall(&mut self, choice: Choice) {
        let (name, date) = (self.profile.settings.player_name.clone(), self.world.today());
        let entry = match choice {
            Choice::Tiles(mode) => self.waiting_game(mode).filter(|game| game.sets_record()).and_then(|game| {
                let (score, level, loaded) = (game.score(), game.level(), game.was_loaded());
                Some((table_of(game)?, Row { name, score, level, date, game: game.id(), loaded }))
            }),
            Choice::FiveSnake => self.five.as_ref().map(|five| &five.game).filter(|game| !game.known).map(|game| {
                let (rules, setup) = (&game.rules, game.rules.setup());
                let score = if setup.variant == Variant::Loop { rules.rounds_won() } else { rules.score() };
                let level = u8::from(setup.speed).into();
                (game.table(), Row { name, score, level, date, game: game.id, loaded: false })
            }),
        };
        let Some((table, row)) = entry else { return };
        let Some(place) = self.profile.hall_of_fame.place_for(table, &row) else { return };
        self.new_row = Some(NewRow { table, game: row.game, score: row.score, place });
        self.profile.change_hall_of_fame(move |hall| hall.enter(table, &row));
    }
}

/// `None` for the modes that keep best times instead.
pub(super) fn table_of(game: &Game) -> Option<Table> {
    match game.setup().mode {
        Mode::Classic => Some(Table::Classic),
        Mode::Arcade => Some(Table::Arcade(game.setup().difficulty)),
        Mode::Journey | Mode::Free | Mode::Daily => None,
    }
}
