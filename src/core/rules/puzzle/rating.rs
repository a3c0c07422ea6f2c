//! The player's rating in Puzzles, which moves as in Elo's system.

use serde::{Deserialize, Serialize};

use super::grade::Grade;

const FIRST_RATING: u32 = 900;
/// The rating never falls below this, so that a bad spell is soon made up.
const LOWEST_RATING: u32 = 700;
/// A player with a grade's rating solves half of its puzzles.
const GRADE_RATINGS: [u32; 5] = [800, 1100, 1400, 1700, 2000];
/// The next puzzle is the one nearest to this far below the player, who then solves about two in three.
const MARGIN: u32 = 100;
/// The most that one puzzle can move the rating. The first puzzles move it further, to find the player's grade soon.
const LARGEST_STEP: f64 = 40.0;
const LARGEST_EARLY_STEP: f64 = 120.0;
const EARLY_PUZZLES: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u32);

impl Default for Rating {
    fn default() -> Rating {
        Rating(FIRST_RATING)
    }
}

impl Rating {
    /// The rating after a first try, for a player who has had `earlier` first tries before it.
    pub fn after(self, grade: Grade, is_solved: bool, earlier: u32) -> Rating {
        let lead = f64::from(GRADE_RATINGS[grade.index()]) - f64::from(self.0);
        let expected = 1.0 / (1.0 + 10_f64.powf(lead / 400.0));
        let largest = if earlier < EARLY_PUZZLES { LARGEST_EARLY_STEP } else { LARGEST_STEP };
        let step = (largest * (f64::from(is_solved) - expected)).round() as i32;
        Rating(self.0.saturating_add_signed(step).max(LOWEST_RATING))
    }

    pub fn next_grade(self) -> Grade {
        let distance = |grade: &Grade| (GRADE_RATINGS[grade.index()] + MARGIN).abs_diff(self.0);
        Grade::ALL.into_iter().min_by_key(distance).unwrap_or(Grade::ALL[0])
    }
}
