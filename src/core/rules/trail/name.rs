//! The names of the trails' levels, such as `3-2`.

use std::fmt;
use std::str::FromStr;

use crate::rules::board::serde_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelName {
    /// The number of the picture level that opens the trail.
    pub trail: u8,
    /// The level's place on its trail, counted from 1.
    pub step: u8,
}

/// A name that no level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level's name looks like 3-2; `lianliankan levels` lists them")]
pub struct UnknownLevel;

impl fmt::Display for LevelName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{}-{}", self.trail, self.step))
    }
}

impl FromStr for LevelName {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<LevelName, UnknownLevel> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number > 0).ok_or(UnknownLevel);
        let (trail, step) = text.split_once('-').ok_or(UnknownLevel)?;
        Ok(LevelName { trail: number(trail)?, step: number(step)? })
    }
}

serde_as_text!(LevelName);
