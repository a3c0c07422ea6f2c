//! Which map comes next, in a game that has a new one on each level.

use super::mode::{CLASSIC_TILES, LEVELS_WITHOUT_REPEAT, RUSH_ICE_LEVEL, RUSH_STONES_LEVEL, RUSH_TILES, TileMode};
use super::setup::{Chance, Setup, Source};
use crate::rules::board::{Layout, Map, Mark, Shift};

/// Rush draws from so many of the maps that are nearest to its level's size.
const NEAREST: usize = 3;

pub fn suits_classic(map: Map) -> bool {
    map.tile_count() == CLASSIC_TILES
}

impl Setup {
    /// Adds the level's map to those played lately.
    pub(super) fn add_map_for(&self, level: u32, maps: &mut Vec<Map>) {
        if self.source != Source::Tour {
            return;
        }
        let mut random = self.random(Chance::Map, level, 0);
        let mut fresh = Vec::from_iter(Map::ALL.into_iter().filter(|map| !maps.contains(map)));
        random.shuffle(&mut fresh);
        if self.mode == TileMode::Rush {
            fresh.retain(|&map| self.suits_rush(map, level) && map.tile_count() <= RUSH_TILES.at_most);
            fresh.sort_by_key(|map| map.tile_count().abs_diff(RUSH_TILES.on(level)));
            fresh.truncate(NEAREST);
        } else {
            fresh.retain(|&map| suits_classic(map));
        }
        maps.extend(fresh.get(random.below(fresh.len())));
        maps.drain(..maps.len().saturating_sub(LEVELS_WITHOUT_REPEAT));
    }

    /// Each twist has the level on which it comes in to itself.
    fn suits_rush(&self, map: Map, level: u32) -> bool {
        let twists = (map.has(Mark::Stone), map.has(Mark::Ice));
        match level {
            _ if level < RUSH_STONES_LEVEL || self.shift_on(level) != Shift::None => twists == (false, false),
            RUSH_STONES_LEVEL => twists == (true, false),
            RUSH_ICE_LEVEL => twists == (false, true),
            _ => level > RUSH_ICE_LEVEL || !twists.1,
        }
    }

    /// As it stands on the level of the last of these maps.
    pub(super) fn with_last_map(&self, maps: &[Map]) -> Setup {
        Setup {
            source: maps.last().map_or_else(|| self.source.clone(), |&map| Source::Layout(Layout::Map(map))),
            ..self.clone()
        }
    }
}
