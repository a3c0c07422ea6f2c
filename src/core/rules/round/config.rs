//! All that is fixed when a round begins.

use serde::{Deserialize, Serialize};

use super::lineup::{Kind, Lineup, MOST_SEATS, has_enough_seats};
use super::member::{MOST_HEAD_START, Member, PlayerId};
use crate::rules::board::{Layout, Map, Random, Shape};
use crate::rules::tile_game::{RoundRules, Setup, Source, TileGame, TileMode, suits_classic};

/// The first Together board has this many tiles, and more for each seat.
const BASE_TILES: usize = 24;
const TILES_A_SEAT: usize = 20;
/// Each board that is cleared in a row makes the next one larger by this many tiles for each seat.
const MORE_TILES_A_SEAT: usize = 8;
/// A Together board of the intended size gets this time. A map of another size gets time in proportion.
const TOGETHER_SECONDS: usize = 120;
const FEWEST_SECONDS: usize = 15;
/// Together draws its map from this many of those nearest to the intended size.
const CANDIDATE_MAPS: usize = 3;

/// The index of a board in its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum RoundMap {
    BuiltIn(Layout),
    Own(Shape),
}

/// The rules of Duel that a round is played by. A stored round keeps those that it began with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    /// Only combos earn props, Fog has a fixed radius, and an attack may repeat.
    #[default]
    First,
    Second,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundConfig {
    /// The round's number in its room, counted from 1.
    pub number: u32,
    #[serde(default)]
    pub kind: Kind,
    #[serde(default)]
    pub rule_set: RuleSet,
    pub seed: u64,
    pub map: RoundMap,
    /// Whether the game drew the map, and not the host.
    #[serde(default)]
    pub drawn_map: bool,
    pub teams: bool,
    pub props: bool,
    /// The players. Everywhere in a round, a seat is an index into this list.
    pub members: Vec<Member>,
    /// The number of Together boards that were cleared in a row before this one.
    #[serde(default)]
    pub run: u32,
    /// Whether the host chose the seed, so that the deal could be known beforehand.
    #[serde(default)]
    pub seeded: bool,
}

/// Why a round cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("a round has at most {MOST_SEATS} seats")]
    TooManySeats,
    #[error("a round needs two seats, and with teams one on each side")]
    TooFewSeats,
    #[error("a head start is at most {MOST_HEAD_START} pairs")]
    HeadStartTooLarge,
}

impl RoundConfig {
    pub fn of_next_round(lineup: &Lineup, seed: u64) -> RoundConfig {
        let chosen_map = lineup.own_map.clone().map(RoundMap::Own).or(lineup.options.map.map(RoundMap::BuiltIn));
        RoundConfig {
            number: lineup.rounds_started.wrapping_add(1),
            kind: lineup.kind,
            rule_set: RuleSet::Second,
            seed,
            drawn_map: chosen_map.is_none(),
            map: chosen_map.unwrap_or_else(|| RoundMap::BuiltIn(Layout::Map(draw_map(lineup, seed)))),
            teams: lineup.has_teams(),
            props: lineup.options.props || lineup.kind == Kind::Together,
            members: lineup.members.clone(),
            run: lineup.run,
            seeded: false,
        }
    }

    pub(super) fn check(&self) -> Result<(), ConfigError> {
        if self.members.len() > MOST_SEATS {
            return Err(ConfigError::TooManySeats);
        }
        if !has_enough_seats(&self.members, self.teams) {
            return Err(ConfigError::TooFewSeats);
        }
        if self.members.iter().any(|member| member.head_start > MOST_HEAD_START) {
            return Err(ConfigError::HeadStartTooLarge);
        }
        Ok(())
    }

    pub fn board_of(&self, seat: usize) -> BoardId {
        match self.kind {
            Kind::Duel => BoardId(seat),
            Kind::Together => BoardId(0),
        }
    }

    pub fn board_count(&self) -> usize {
        match self.kind {
            Kind::Duel => self.members.len(),
            Kind::Together => 1,
        }
    }

    /// The game with which a board starts.
    pub fn deal(&self, board: BoardId) -> TileGame {
        let (source, tiles) = match &self.map {
            RoundMap::BuiltIn(layout) => (Source::Layout(*layout), layout.shape().tile_count()),
            RoundMap::Own(shape) => (Source::OwnMap(shape.clone()), shape.tile_count()),
        };
        let (mode, rules) = match self.kind {
            Kind::Duel => (TileMode::Duel, self.duel_rules(&self.members[board.0])),
            Kind::Together => (TileMode::Together, self.together_rules(tiles)),
        };
        TileGame::new(Setup::in_round(mode, source, rules, self.seed), self.seed)
    }

    fn duel_rules(&self, member: &Member) -> RoundRules {
        RoundRules {
            bans_props: !self.props,
            helps_slow_players: self.rule_set == RuleSet::Second,
            scales_fog: self.rule_set == RuleSet::Second,
            head_start: member.head_start.into(),
            seconds: None,
        }
    }

    fn together_rules(&self, tiles: usize) -> RoundRules {
        let seconds = TOGETHER_SECONDS * tiles / intended_tiles(self.members.len(), self.run);
        RoundRules { seconds: u32::try_from(seconds.max(FEWEST_SECONDS)).ok(), ..RoundRules::default() }
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn are_opponents(&self, first: usize, second: usize) -> bool {
        let are_one_team = self.teams && self.members[first].blue == self.members[second].blue;
        self.kind == Kind::Duel && first != second && !are_one_team
    }

    /// Whether a cleared board adds to the best run. A host's claim to have drawn a map is not enough.
    pub fn counts_for_run(&self) -> bool {
        self.kind == Kind::Together && self.drawn_map && matches!(self.map, RoundMap::BuiltIn(Layout::Map(_)))
    }

    /// Whether the round says anything about how the players compare with a level, or with each other.
    pub fn is_rated(&self) -> bool {
        self.members.iter().all(|member| member.head_start == 0) && matches!(self.map, RoundMap::BuiltIn(_))
    }
}

/// The size of a Together board.
fn intended_tiles(seats: usize, run: u32) -> usize {
    BASE_TILES + seats * (TILES_A_SEAT + MORE_TILES_A_SEAT * run as usize)
}

fn draw_map(lineup: &Lineup, seed: u64) -> Map {
    let is_plain = |map: Map| !map.shape().has_obstacles();
    let mut maps = Map::ALL.to_vec();
    match lineup.kind {
        Kind::Duel => maps.retain(|&map| suits_classic(map) && is_plain(map)),
        Kind::Together => {
            let tiles = intended_tiles(lineup.members.len(), lineup.run);
            maps.retain(|&map| lineup.run > 0 || is_plain(map));
            Random::new(seed).shuffle(&mut maps);
            maps.sort_by_key(|map| map.tile_count().abs_diff(tiles));
            maps.truncate(CANDIDATE_MAPS);
        }
    }
    maps[Random::new(!seed).below(maps.len())]
}
