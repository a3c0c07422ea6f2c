//! What a friend has sent, found in a line that may have been through a chat.

use std::str::FromStr;

use super::ghost::{DamagedSplits, Splits};
use crate::rules::board::{CodeError, DealCode};
use crate::rules::puzzle::{PuzzleCode, PuzzleCodeError};

/// No more of a pasted text than this many characters is searched.
const LONGEST_TEXT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// A deal code, with the friend's time and pace if the line has them.
    Deal {
        code: DealCode,
        seconds: Option<u32>,
        splits: Option<Splits>,
    },
    Puzzle(PuzzleCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error(transparent)]
    Deal(#[from] CodeError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleCodeError),
    #[error(transparent)]
    Splits(#[from] DamagedSplits),
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    /// Takes the first time after the code, because a chat puts its own timestamp before the message.
    fn from_str(line: &str) -> Result<Challenge, ChallengeError> {
        const NO_CODE: ChallengeError = ChallengeError::Deal(CodeError::Malformed);
        let line: String = line.chars().take(LONGEST_TEXT).collect();
        let words: Vec<&str> =
            line.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-:×".contains(letter)).collect();
        let mut fault = NO_CODE;
        for (index, word) in words.iter().enumerate() {
            match code_in(word) {
                Ok(Challenge::Deal { code, .. }) => return with_result(code, &words[index + 1..]),
                Ok(puzzle) => return Ok(puzzle),
                Err(error) if fault == NO_CODE => fault = error,
                Err(_) => {}
            }
        }
        // A code alone may be typed with spaces.
        code_in(&line).map_err(|error| if fault == NO_CODE { error } else { fault })
    }
}

fn code_in(text: &str) -> Result<Challenge, ChallengeError> {
    if PuzzleCode::is_meant_by(text) {
        return Ok(Challenge::Puzzle(text.parse()?));
    }
    Ok(Challenge::Deal { code: text.parse()?, seconds: None, splits: None })
}

fn with_result(code: DealCode, later_words: &[&str]) -> Result<Challenge, ChallengeError> {
    let seconds = later_words.iter().find_map(|word| seconds_in(word));
    let splits = later_words.iter().find(|word| Splits::is_meant_by(word)).map(|word| word.parse()).transpose()?;
    Ok(Challenge::Deal { code, seconds, splits })
}

/// Parses a time such as `3:42` into seconds.
fn seconds_in(word: &str) -> Option<u32> {
    let (minutes, seconds) = word.split_once(':')?;
    let seconds = seconds.parse::<u32>().ok().filter(|&count| count < 60 && seconds.len() == 2)?;
    Some(u32::from(minutes.parse::<u16>().ok()?) * 60 + seconds)
}
