//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// For each grade, the highest chance that random legal play clears the puzzle.
const MOST_CHANCE: [f64; 5] = [0.5, 0.2, 0.05, 0.01, 0.001];

/// A grade from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Grade(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's grade is from 1 to 5")]
pub struct UnknownGrade;

impl Grade {
    pub const ALL: [Grade; 5] = [Grade(1), Grade(2), Grade(3), Grade(4), Grade(5)];

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// A puzzle's chance is above the first of these, and at most the second.
    pub fn chances(self) -> (f64, f64) {
        (MOST_CHANCE.get(self.index() + 1).copied().unwrap_or(0.0), MOST_CHANCE[self.index()])
    }
}

impl TryFrom<u8> for Grade {
    type Error = UnknownGrade;

    fn try_from(number: u8) -> Result<Grade, UnknownGrade> {
        Grade::ALL.into_iter().find(|grade| grade.0 == number).ok_or(UnknownGrade)
    }
}

impl FromStr for Grade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Grade, UnknownGrade> {
        text.trim().parse::<u8>().map_err(|_| UnknownGrade)?.try_into()
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
