//! The built-in levels, and their deals.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::design::{Design, Goal};
use super::name::{LevelName, UnknownLevel};
use super::rescue::put_rescue_first;
use crate::rules::board::{self, Deal, Face, MAX_FACES, Random};

/// Each file of resources/levels, with its name. The build script lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// At most this many boards are dealt in search of one that suits a Rescue.
const RESCUE_DEALS: usize = 24;
/// The seed whose deals stand in where a seed's own do not suit a Rescue. The tests check it for every level.
const FALLBACK_SEED: u64 = 0;

/// A level with its design, which a stored game keeps whole, so that it outlives a change to the level's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrailLevel {
    #[serde(rename = "level")]
    pub name: LevelName,
    #[serde(flatten)]
    pub design: Design,
}

impl TrailLevel {
    /// The names of all levels, in the order of the route.
    pub fn names() -> Vec<LevelName> {
        let mut names: Vec<LevelName> = FILES.iter().filter_map(|(name, _)| name.parse().ok()).collect();
        names.sort_unstable();
        names
    }

    pub fn named(name: LevelName) -> Option<TrailLevel> {
        let (_, text) = FILES.iter().find(|(file, _)| file.parse() == Ok(name))?;
        Some(TrailLevel { name, design: serde_json::from_str(text).expect("the tests read every level") })
    }

    /// Deals a board whose solution meets the goal.
    pub fn deal(&self, seed: u64) -> Deal {
        let Goal::Rescue(matches) = self.design.goal else { return self.deal_any(&mut Random::new(seed)) };
        let suitable = self.deal_rescue(matches, seed).or_else(|| self.deal_rescue(matches, FALLBACK_SEED));
        suitable.unwrap_or_else(|| self.deal_any(&mut Random::new(seed)))
    }

    /// Looks for a deal whose marked tiles can go within `matches`, and prefers one that needs half of them.
    pub fn deal_rescue(&self, matches: u32, seed: u64) -> Option<Deal> {
        let mut random = Random::new(seed);
        let mut hardest: Option<(usize, Deal)> = None;
        for _ in 0..RESCUE_DEALS {
            let mut deal = self.deal_any(&mut random);
            let needed = put_rescue_first(&deal.board, &mut deal.solution, &self.design.marked);
            if needed > matches as usize {
                continue;
            }
            if 2 * needed >= matches as usize {
                return Some(deal);
            }
            if hardest.as_ref().is_none_or(|&(most, _)| needed > most) {
                hardest = Some((needed, deal));
            }
        }
        hardest.map(|(_, deal)| deal)
    }

    fn deal_any(&self, random: &mut Random) -> Deal {
        let mut faces: Vec<Face> = (1..=MAX_FACES).collect();
        random.shuffle(&mut faces);
        faces.truncate(self.design.faces.into());
        board::deal(&self.design.shape, &faces, self.design.shift, random)
    }
}

impl FromStr for TrailLevel {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<TrailLevel, UnknownLevel> {
        TrailLevel::named(text.parse()?).ok_or(UnknownLevel)
    }
}
