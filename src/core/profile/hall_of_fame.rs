//! The hall of fame, which has a top ten for each mode that keeps a score.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;

use super::names::clean_name;
use crate::rules::five_snake::{Opponent, Variant};
use crate::rules::tile_game::Difficulty;
use crate::storage::{Damage, Document, Place, salvage};

const PLACES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TopTen {
    #[default]
    Classic,
    Arcade(Difficulty),
    Rush,
    FiveSnake(Variant, Opponent),
}

/// A game's result, which becomes a [`Row`] once it has a name and a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub top_ten: TopTen,
    pub game: u64,
    pub score: u32,
    pub level: u32,
    pub combo: Option<u32>,
    pub loaded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    /// The score, or in Five & Snake's Loop the number of rounds won.
    pub score: u32,
    /// The level reached, or in Five & Snake the snake's speed.
    pub level: u32,
    /// The longest combo, which only Rush records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub combo: Option<u32>,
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

impl TopTen {
    pub fn all() -> impl Iterator<Item = TopTen> {
        let five_snake = Variant::ALL
            .into_iter()
            .flat_map(|variant| Opponent::ALL.into_iter().map(move |opponent| TopTen::FiveSnake(variant, opponent)));
        [TopTen::Classic, TopTen::Rush]
            .into_iter()
            .chain(Difficulty::VARIANTS.iter().copied().map(TopTen::Arcade))
            .chain(five_snake)
    }

    pub fn key(self) -> String {
        match self {
            TopTen::Classic => "classic".into(),
            TopTen::Rush => "rush".into(),
            TopTen::Arcade(difficulty) => format!("arcade-{}", difficulty.name()),
            TopTen::FiveSnake(variant, opponent) => format!("{}-{}", variant.name(), opponent.name()),
        }
    }

    pub fn with_key(key: &str) -> Option<TopTen> {
        TopTen::all().find(|top_ten| top_ten.key() == key)
    }

    /// The key by which rows are ranked, where greater is better.
    fn rank_key(self, row: &Row) -> (u32, u32) {
        let speed_counts = matches!(self, TopTen::FiveSnake(Variant::Loop, _));
        (row.score, if speed_counts { row.level } else { 0 })
    }
}

impl HallOfFame {
    pub fn rows(&self, top_ten: TopTen) -> &[Row] {
        self.tables.get(&top_ten.key()).map_or(&[], Vec::as_slice)
    }

    pub fn place_of(&self, top_ten: TopTen, game: u64) -> Option<usize> {
        self.rows(top_ten).iter().position(|row| row.game == game)
    }

    /// The place, from 0, that `row` would take. A game that is already listed must beat its own row.
    pub fn place_for(&self, top_ten: TopTen, row: &Row) -> Option<usize> {
        let rows = self.rows(top_ten);
        let place = rows.iter().take_while(|older| top_ten.rank_key(older) >= top_ten.rank_key(row)).count();
        let already_higher = self.place_of(top_ten, row.game).is_some_and(|own| own < place);
        (row.score > 0 && place < PLACES && !already_higher).then_some(place)
    }

    pub fn enter(&mut self, top_ten: TopTen, row: &Row) {
        let Some(place) = self.place_for(top_ten, row) else { return };
        let rows = self.tables.entry(top_ten.key()).or_default();
        rows.retain(|other| other.game != row.game);
        rows.insert(place, row.clone());
        rows.truncate(PLACES);
    }

    pub fn rename(&mut self, top_ten: TopTen, game: u64, name: &str) {
        let Some(rows) = self.tables.get_mut(&top_ten.key()) else { return };
        for row in rows.iter_mut().filter(|row| row.game == game) {
            name.clone_into(&mut row.name);
        }
    }

    pub fn clear(&mut self, top_ten: TopTen) {
        self.tables.remove(&top_ten.key());
    }
}

impl Document for HallOfFame {
    const VERSION: u64 = 2;

    /// Parses the file, and puts the rows back in order in case it was edited.
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<HallOfFame, Damage> {
        let mut hall: HallOfFame = salvage(stored, lost)?;
        hall.tables.retain(|key, rows| {
            let place = Place::of("tables").within(key);
            let Some(top_ten) = TopTen::with_key(key) else {
                lost.push(place);
                return false;
            };
            rows.sort_by_key(|row| Reverse(top_ten.rank_key(row)));
            for row in rows.iter_mut() {
                row.name = clean_name(&row.name);
            }
            for row in rows.drain(PLACES.min(rows.len())..) {
                lost.push(place.within(&format!("{} ({})", row.name, row.score)));
            }
            true
        });
        Ok(hall)
    }
}
