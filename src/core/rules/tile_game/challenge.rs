//! A deal code with a time to beat, found in a line that may have been through a chat.

use std::str::FromStr;

use crate::rules::board::{CodeError, DealCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub code: DealCode,
    pub seconds: Option<u32>,
}

impl FromStr for Challenge {
    type Err = CodeError;

    /// Takes the first time after the code, because a chat puts its own timestamp before the message.
    fn from_str(line: &str) -> Result<Challenge, CodeError> {
        let mut fault = CodeError::Malformed;
        let mut words = line.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-:×".contains(letter));
        while let Some(word) = words.next() {
            match word.parse() {
                Ok(code) => return Ok(Challenge { code, seconds: words.find_map(seconds_in) }),
                Err(error) if fault == CodeError::Malformed => fault = error,
                Err(_) => {}
            }
        }
        // A code alone may be typed with spaces.
        let code = line.parse().map_err(|error| if fault == CodeError::Malformed { error } else { fault })?;
        Ok(Challenge { code, seconds: None })
    }
}

/// Parses a time such as `3:42` into seconds.
fn seconds_in(word: &str) -> Option<u32> {
    let (minutes, seconds) = word.split_once(':')?;
    let seconds = seconds.parse::<u32>().ok().filter(|&count| count < 60 && seconds.len() == 2)?;
    Some(u32::from(minutes.parse::<u16>().ok()?) * 60 + seconds)
}
