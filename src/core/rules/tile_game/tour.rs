//! Which map comes next, in a game that has a new one on each level.

use super::mode::{CLASSIC_TILES, LEVELS_WITHOUT_REPEAT, RUSH_ICE_LEVEL, RUSH_STONES_LEVEL, RUSH_TILES, TileMode};
use super::setup::{Chance, Setup, Source};
use crate::rules::board::{Layout, Map, Mark, Shift};

/// Rush draws its map from this many of those nearest to the level's number of tiles.
const RUSH_CANDIDATES: usize = 3;

pub fn suits_classic(map: Map) -> bool {
    map.tile_count() == CLASSIC_TILES
}

impl Setup {
    /// In a tour, picks the level's map and appends it to `maps`, which lists the maps played lately.
    pub(super) fn add_map_for(&self, level: u32, maps: &mut Vec<Map>) {
        if self.source != Source::Tour {
            return;
        }
        let mut random = self.random(Chance::Map, level, 0);
        let mut fresh: Vec<Map> = Map::ALL.into_iter().filter(|map| !maps.contains(map)).collect();
        random.shuffle(&mut fresh);
        if self.mode == TileMode::Rush {
            fresh.retain(|&map| self.suits_rush(map, level) && map.tile_count() <= RUSH_TILES.at_most);
            fresh.sort_by_key(|map| map.tile_count().abs_diff(RUSH_TILES.on(level)));
            fresh.truncate(RUSH_CANDIDATES);
        } else {
            fresh.retain(|&map| suits_classic(map));
        }
        if let Some(&map) = fresh.get(random.below(fresh.len())) {
            maps.push(map);
        }
        maps.drain(..maps.len().saturating_sub(LEVELS_WITHOUT_REPEAT));
    }

    /// Whether Rush may use the map on this level. Stones and ice are each introduced alone, on a level of their own,
    /// and a level that slides has neither.
    fn suits_rush(&self, map: Map, level: u32) -> bool {
        let has_stones = map.has(Mark::Stone);
        let has_ice = map.has(Mark::Ice);
        if level < RUSH_STONES_LEVEL || self.shift_on(level) != Shift::None {
            return !has_stones && !has_ice;
        }
        match level {
            RUSH_STONES_LEVEL => has_stones && !has_ice,
            RUSH_ICE_LEVEL => has_ice && !has_stones,
            _ => level > RUSH_ICE_LEVEL || !has_ice,
        }
    }

    /// Returns this setup with the last of `maps`, if there is one, as its source.
    pub(super) fn with_last_map(&self, maps: &[Map]) -> Setup {
        Setup {
            source: maps.last().map_or_else(|| self.source.clone(), |&map| Source::Layout(Layout::Map(map))),
            ..self.clone()
        }
    }
}
