//! The player's rating in Duel, which moves as in Elo's system, and the titles that it earns.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::member::Level;

const FIRST_RATING: u32 = 800;
/// The rating never falls below this, so that a bad spell is soon made up.
const LOWEST_RATING: u32 = 700;
/// The most that one round can move the rating.
const LARGEST_STEP: f64 = 40.0;
/// The ratings that earn the second to the tenth title.
const TITLES_FROM: [u32; 9] = [850, 950, 1050, 1175, 1300, 1425, 1550, 1700, 1850];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u32);

/// How the player did against one opponent of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    /// A person has no level, and counts as the player's equal, because a rating from the network could be false.
    pub level: Option<Level>,
    pub is_won: bool,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating(FIRST_RATING)
    }
}

impl Rating {
    fn of_level(level: Level) -> Rating {
        Rating(match level {
            Level::Beginner => 850,
            Level::Casual => 1150,
            Level::Strong => 1450,
            Level::Master => 1750,
        })
    }

    /// The rating after a round against these opponents.
    pub fn after(self, encounters: &[Encounter]) -> Rating {
        let surprise = |encounter: &Encounter| {
            let lead = f64::from(encounter.level.map_or(self, Rating::of_level).0) - f64::from(self.0);
            let expected = 1.0 / (1.0 + 10_f64.powf(lead / 400.0));
            f64::from(encounter.is_won) - expected
        };
        let mean_surprise = encounters.iter().map(surprise).sum::<f64>() / encounters.len().max(1) as f64;
        Rating(self.0.saturating_add_signed((LARGEST_STEP * mean_surprise).round() as i32).max(LOWEST_RATING))
    }

    /// The index of the title, from 0 to 9.
    pub fn title(self) -> usize {
        TITLES_FROM.iter().filter(|&&from| self.0 >= from).count()
    }

    /// The level of the rivals that are the closest match.
    pub fn suggested_level(self) -> Level {
        let distance = |level: &Level| Rating::of_level(*level).0.abs_diff(self.0);
        Level::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Level::Beginner)
    }
}
