//! Deal codes: short names for boards, to keep and to share.

use std::fmt;
use std::str::FromStr;

use super::dealer::{Deal, deal_from_seed};
use super::layout::{Layout, LayoutError};
use super::named::serde_as_text;
use super::shift::Shift;
use super::size::SizeError;

const DEALER_VERSION: u32 = 1;

/// All that decides a deal, written as `16x9-down-7-v1`: layout, shift, seed and dealer's version.
///
/// The version comes last, so a code that was cut short is refused and never gives another board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealCode {
    pub layout: Layout,
    pub shift: Shift,
    pub seed: u64,
}

/// Why some text is not a deal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a deal code looks like 16x9-down-7-v1")]
    Malformed,
    #[error("the code is for dealer version {0}, which this release does not have")]
    UnknownVersion(u32),
    #[error("the code names no known shift")]
    UnknownShift,
    #[error("the code names no known map")]
    UnknownMap,
    #[error("a map with obstacles does not slide, so its shift must be none")]
    CannotSlide,
    #[error(transparent)]
    Size(SizeError),
}

impl DealCode {
    /// Deals the board, which is the same on every machine and in every release.
    pub fn deal(self) -> Deal {
        deal_from_seed(&self.layout.shape(), self.shift, self.seed)
    }
}

/// A shift's name as one short word. No such word ends in another, so the parser can match the end of the text.
fn short_name(shift: Shift) -> &'static str {
    match shift {
        Shift::None => "none",
        Shift::Down => "down",
        Shift::Left => "left",
        Shift::SplitVertical => "splitv",
        Shift::SplitHorizontal => "splith",
        Shift::GatherVertical => "gatherv",
        Shift::GatherHorizontal => "gatherh",
        Shift::ShearHorizontal => "shearh",
        Shift::ShearVertical => "shearv",
        Shift::Outward => "out",
        Shift::Inward => "in",
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { layout, shift, seed } = *self;
        write!(formatter, "{layout}-{}-{seed}-v{DEALER_VERSION}", short_name(shift))
    }
}

impl FromStr for DealCode {
    type Err = CodeError;

    /// Only letters and digits count, so case, spaces, dashes and quotes are all forgiven.
    /// A shift may have its full name.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut text = text.to_lowercase().replace('×', "x");
        text.retain(char::is_alphanumeric);

        let (rest, version) = split_trailing_number(&text)?;
        let rest = rest.strip_suffix('v').ok_or(CodeError::Malformed)?;
        let (rest, seed) = split_trailing_number(rest)?;
        if version != DEALER_VERSION {
            return Err(CodeError::UnknownVersion(version));
        }
        let (rest, shift) = Shift::ALL
            .into_iter()
            .flat_map(|shift| [(short_name(shift).to_owned(), shift), (shift.name().replace('-', ""), shift)])
            .find_map(|(name, shift)| Some((rest.strip_suffix(&name)?, shift)))
            .ok_or(CodeError::UnknownShift)?;
        let layout: Layout = rest.parse().map_err(|error| match error {
            LayoutError::Size(error) => CodeError::Size(error),
            LayoutError::Map(_) => CodeError::UnknownMap,
        })?;
        if !layout.allows(shift) {
            return Err(CodeError::CannotSlide);
        }
        Ok(Self { layout, shift, seed })
    }
}

fn split_trailing_number<T: FromStr>(text: &str) -> Result<(&str, T), CodeError> {
    let rest = text.trim_end_matches(|character: char| character.is_ascii_digit());
    let number = text[rest.len()..].parse().map_err(|_| CodeError::Malformed)?;
    Ok((rest, number))
}

serde_as_text!(DealCode);
