//! All that is fixed when a round begins.

use serde::{Deserialize, Serialize};

use super::lineup::{Lineup, MOST_SEATS, Member, Options, has_two_sides};
use crate::rules::board::{Layout, Map, Random};
use crate::rules::tile_game::{Setup, TileGame, suits_classic};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundConfig {
    /// The round's number in its room, counted from 1.
    pub number: u32,
    pub seed: u64,
    pub map: Layout,
    pub teams: bool,
    pub props: bool,
    pub members: Vec<Member>,
    /// Whether the host chose the seed, so that the deal could be known beforehand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seeded: bool,
}

/// Why a round cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error("a round has at most {MOST_SEATS} seats")]
    TooManySeats,
    #[error("a round needs two sides")]
    NoOpponents,
}

impl RoundConfig {
    pub fn of_next_round(lineup: &Lineup, seed: u64) -> RoundConfig {
        let Options { teams, props, map } = lineup.options;
        let map = map.unwrap_or_else(|| {
            let plain_maps: Vec<_> =
                Map::ALL.into_iter().filter(|&map| suits_classic(map) && !map.shape().has_obstacles()).collect();
            Layout::Map(plain_maps[Random::new(!seed).below(plain_maps.len())])
        });
        let number = lineup.rounds_started.wrapping_add(1);
        RoundConfig { number, seed, map, teams, props, members: lineup.members.clone(), seeded: false }
    }

    pub(super) fn check(&self) -> Result<(), ConfigError> {
        if self.members.len() > MOST_SEATS {
            return Err(ConfigError::TooManySeats);
        }
        if !has_two_sides(&self.members, self.teams) {
            return Err(ConfigError::NoOpponents);
        }
        Ok(())
    }

    /// The game with which every seat starts.
    pub fn deal(&self) -> TileGame {
        TileGame::new(Setup::duel(self.map, self.props, self.seed), self.seed)
    }

    pub fn seat_of(&self, id: u32) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn are_opponents(&self, first: usize, second: usize) -> bool {
        first != second && !(self.teams && self.members[first].blue == self.members[second].blue)
    }
}
