//! All that is fixed when a round begins.

use serde::{Deserialize, Serialize};

use super::lineup::{Lineup, MOST_SEATS, Member, Options, has_two_sides};
use crate::rules::board::{Layout, Map, Random};
use crate::rules::tile_game::{Setup, TileGame, suits_classic};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// From 1.
    pub number: u32,
    pub seed: u64,
    pub map: Layout,
    pub teams: bool,
    pub props: bool,
    pub members: Vec<Member>,
    /// The host chose the seed, so the deal could be known beforehand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seeded: bool,
}

impl Terms {
    pub fn of_next_round(lineup: &Lineup, seed: u64) -> Terms {
        let Options { teams, props, map } = lineup.options;
        let map = map.unwrap_or_else(|| {
            let plain =
                Vec::from_iter(Map::ALL.into_iter().filter(|&map| suits_classic(map) && !map.shape().has_obstacles()));
            Layout::Map(plain[Random::new(!seed).below(plain.len())])
        });
        let number = lineup.rounds.wrapping_add(1);
        Terms { number, seed, map, teams, props, members: lineup.members.clone(), seeded: false }
    }

    pub(super) fn can_be_played(&self) -> bool {
        self.members.len() <= MOST_SEATS && has_two_sides(&self.members, self.teams)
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
