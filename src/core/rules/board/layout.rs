//! The shapes that have a name.

use std::fmt;
use std::str::FromStr;

use super::map::{Map, UnknownMap};
use super::named::serde_as_text;
use super::shape::Shape;
use super::shift::Shift;
use super::size::{Size, SizeError};

/// A rectangle or a built-in map, written as `16x9` or as the map's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Rectangle(Size),
    Map(Map),
}

/// Why some text names no layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("give a size such as 16x9, or a map; {0}")]
    Map(#[from] UnknownMap),
}

impl Layout {
    pub fn shape(self) -> Shape {
        match self {
            Self::Rectangle(size) => Shape::rectangle(size),
            Self::Map(map) => map.shape(),
        }
    }

    /// Whether the layout can be played with the shift. Among obstacles, nothing slides.
    pub fn allows(self, shift: Shift) -> bool {
        shift == Shift::None || !self.shape().has_obstacles()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rectangle(size) => size.fmt(formatter),
            Self::Map(map) => map.fmt(formatter),
        }
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        if text.contains(|character: char| character.is_ascii_digit()) {
            Ok(Self::Rectangle(text.parse()?))
        } else {
            Ok(Self::Map(text.parse()?))
        }
    }
}

serde_as_text!(Layout);
