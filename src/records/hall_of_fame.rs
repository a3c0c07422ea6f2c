//! The top tens.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::five_snake::{Opponent, Variant};
use crate::game::Difficulty;

const PLACES: usize = 10;
pub const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    #[default]
    Classic,
    Arcade(Difficulty),
    FiveSnake(Variant, Opponent),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    /// Rounds won, in Five & Snake's Loop.
    pub score: u32,
    /// The snake's speed, in Five & Snake.
    pub level: u32,
    pub date: Date,
    /// The game's id, so that one game has one row.
    #[serde(default)]
    pub game: u64,
    #[serde(default)]
    pub loaded: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HallOfFame {
    tables: BTreeMap<String, Vec<Row>>,
}

impl Table {
    pub fn all() -> impl Iterator<Item = Table> {
        let five_snake = Variant::ALL
            .into_iter()
            .flat_map(|variant| Opponent::ALL.into_iter().map(move |opponent| Table::FiveSnake(variant, opponent)));
        [Table::Classic].into_iter().chain(Difficulty::ALL.map(Table::Arcade)).chain(five_snake)
    }

    pub fn key(self) -> String {
        match self {
            Table::Classic => "classic".into(),
            Table::Arcade(difficulty) => format!("arcade-{}", difficulty.name()),
            Table::FiveSnake(variant, opponent) => format!("{}-{}", variant.name(), opponent.name()),
        }
    }

    pub fn with_key(key: &str) -> Option<Table> {
        Table::all().find(|table| table.key() == key)
    }

    fn merit(self, row: &Row) -> (u32, u32) {
        let speed_counts = matches!(self, Table::FiveSnake(Variant::Loop, _));
        (row.score, if speed_counts { row.level } else { 0 })
    }
}

impl HallOfFame {
    pub fn rows(&self, table: Table) -> &[Row] {
        self.tables.get(&table.key()).map_or(&[], Vec::as_slice)
    }

    pub fn place_of(&self, table: Table, game: u64) -> Option<usize> {
        self.rows(table).iter().position(|row| row.game == game)
    }

    /// The place, from 0, that `row` would take. A game that is already listed must beat its own row.
    pub fn place_for(&self, table: Table, row: &Row) -> Option<usize> {
        let rows = self.rows(table);
        let place = rows.iter().take_while(|older| table.merit(older) >= table.merit(row)).count();
        let already_higher = self.place_of(table, row.game).is_some_and(|own| own < place);
        (row.score > 0 && place < PLACES && !already_higher).then_some(place)
    }

    pub fn enter(&mut self, table: Table, row: &Row) {
        let Some(place) = self.place_for(table, row) else { return };
        let rows = self.tables.entry(table.key()).or_default();
        rows.retain(|other| other.game != row.game);
        rows.insert(place, row.clone());
        rows.truncate(PLACES);
    }

    pub fn rename(&mut self, table: Table, game: u64, name: &str) {
        let rows = self.tables.get_mut(&table.key()).into_iter().flatten();
        rows.filter(|row| row.game == game).for_each(|row| name.clone_into(&mut row.name));
    }

    pub fn clear(&mut self, table: Table) {
        self.tables.remove(&table.key());
    }

    /// Puts an edited file back in order.
    pub fn tidied(mut self) -> HallOfFame {
        for table in Table::all() {
            let Some(rows) = self.tables.get_mut(&table.key()) else { continue };
            rows.sort_by_key(|row| Reverse(table.merit(row)));
            rows.truncate(PLACES);
            rows.iter_mut().for_each(|row| row.name = clean_name(&row.name));
        }
        self
    }
}

/// One line of text, no longer than the table can show.
pub fn clean_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let spaced = words.flat_map(|word| word.chars().chain([' ']));
    spaced.take(MAX_NAME_CHARS).collect::<String>().trim_end().to_owned()
}
