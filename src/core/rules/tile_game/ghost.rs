//! A ghost: the pace at which someone has cleared a board. It gives no move away.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;

use super::timeline::Timeline;
use crate::rules::board::{digest, serde_as_text};

/// A board with more pairs than this has the times of this many, evenly spread.
const MOST_SPLITS: usize = 40;
/// A split is a share of the whole time, in units of one part in this many.
const WHOLE: u64 = u8::MAX as u64;
const PREFIX: &str = "pace-";

/// When each part of the board was done, as a share of the whole time. The last part ends with the time, and is left
/// out. With no splits, the pace is even.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splits(Vec<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the result's pace is cut short or damaged")]
pub struct DamagedSplits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub ms: u64,
    pub splits: Splits,
}

impl Splits {
    /// The splits of a cleared board. They are even if a move has no time.
    pub fn of(timeline: &Timeline) -> Splits {
        let matches = timeline.moves.iter().filter(|played| played.made.pair().is_some());
        let times: Vec<u64> = matches.map(|played| played.ms).collect::<Option<_>>().unwrap_or_default();
        let parts = times.len().min(MOST_SPLITS);
        let share = |ms: u64| (ms.saturating_mul(WHOLE) / timeline.ms.max(1)).min(WHOLE) as u8;
        let mut shares: Vec<u8> =
            (1..parts).map(|part| share(times[(part * times.len()).div_ceil(parts) - 1])).collect();
        shares.sort_unstable();
        Splits(shares)
    }

    /// Whether the word begins as splits do, be they valid or not.
    pub(super) fn is_meant_by(word: &str) -> bool {
        word.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
    }
}

impl Ghost {
    /// The time at which the ghost had done `done` of the board's `pairs`.
    pub fn ms_after(&self, done: usize, pairs: usize) -> u64 {
        let parts = self.splits.0.len() + 1;
        let place = done.min(pairs) as f64 / pairs.max(1) as f64 * parts as f64;
        let share_at = |part: usize| match part.checked_sub(1) {
            None => 0.0,
            Some(index) => self.splits.0.get(index).map_or(1.0, |&share| f64::from(share) / WHOLE as f64),
        };
        let before = share_at(place as usize);
        let after = share_at(place as usize + 1);
        ((before + place.fract() * (after - before)) * self.ms as f64).round() as u64
    }

    /// How many of the board's `pairs` the ghost had done at this time.
    pub fn pairs_at(&self, ms: u64, pairs: usize) -> usize {
        (1..=pairs).take_while(|&done| self.ms_after(done, pairs) <= ms).count()
    }
}

fn checksum(shares: &[u8]) -> [u8; 2] {
    (digest(shares.len() as u64, shares.iter().copied()) as u16).to_le_bytes()
}

/// Writes one word with no letter case: the shares and their checksum, in base 32.
impl fmt::Display for Splits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = [&self.0[..], &checksum(&self.0)].concat();
        write!(formatter, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_lowercase())
    }
}

impl FromStr for Splits {
    type Err = DamagedSplits;

    fn from_str(word: &str) -> Result<Splits, DamagedSplits> {
        if !Splits::is_meant_by(word) {
            return Err(DamagedSplits);
        }
        let bytes = BASE32_NOPAD.decode(word[PREFIX.len()..].to_uppercase().as_bytes()).map_err(|_| DamagedSplits)?;
        match bytes.split_last_chunk() {
            Some((shares, sum)) if shares.len() < MOST_SPLITS && shares.is_sorted() && *sum == checksum(shares) => {
                Ok(Splits(shares.to_vec()))
            }
            _ => Err(DamagedSplits),
        }
    }
}

serde_as_text!(Splits);
