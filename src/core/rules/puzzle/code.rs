//! Puzzle codes: short names for puzzles, to keep and to send.

use std::fmt;
use std::str::FromStr;

use super::grade::Grade;
use crate::rules::board::serde_as_text;

const PREFIX: &str = "puzzle";
const MAKER_VERSION: u32 = 1;

/// All that decides a puzzle, written as `puzzle-3-7-v1`: grade, seed and the maker's version.
///
/// The version comes last, so a code that was cut short is refused and never gives another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleCode {
    pub grade: Grade,
    pub seed: u64,
}

/// Why some text is not a puzzle code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleCodeError {
    #[error("a puzzle code looks like puzzle-3-7-v1")]
    Malformed,
    #[error("a puzzle's grade is from 1 to 5")]
    UnknownGrade,
    #[error("the code is for puzzle version {0}, which this release does not have")]
    UnknownVersion(u32),
}

impl PuzzleCode {
    /// Whether the text begins as a puzzle code does, be it a valid one or not.
    pub fn is_meant_by(text: &str) -> bool {
        let text = letters_and_digits(text);
        text.strip_prefix(PREFIX).is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    }
}

fn letters_and_digits(text: &str) -> String {
    let mut text = text.to_lowercase();
    text.retain(char::is_alphanumeric);
    text
}

impl fmt::Display for PuzzleCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{PREFIX}-{}-{}-v{MAKER_VERSION}", self.grade, self.seed)
    }
}

impl FromStr for PuzzleCode {
    type Err = PuzzleCodeError;

    /// Case, spaces, quotes and the kind of dash are all forgiven.
    fn from_str(text: &str) -> Result<PuzzleCode, PuzzleCodeError> {
        use PuzzleCodeError::{Malformed, UnknownGrade, UnknownVersion};
        let text = text.to_lowercase();
        let parts: Vec<&str> =
            text.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        let [PREFIX, grade, seed, version] = parts[..] else { return Err(Malformed) };
        let version = version.strip_prefix('v').and_then(|number| number.parse().ok()).ok_or(Malformed)?;
        if version != MAKER_VERSION {
            return Err(UnknownVersion(version));
        }
        Ok(PuzzleCode { grade: grade.parse().map_err(|_| UnknownGrade)?, seed: seed.parse().map_err(|_| Malformed)? })
    }
}

serde_as_text!(PuzzleCode);
