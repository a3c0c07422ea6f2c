//! What a cell holds: on a map, and on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::face::{EMPTY, Face};

/// A cell of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Gap,
    Tile,
    /// A stone blocks lines, and is never removed.
    Stone,
    /// A tile that cannot be picked until one beside it has gone.
    Ice,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Gap, Self::Tile, Self::Stone, Self::Ice];

    /// The letter that stands for the mark in a map file.
    pub fn letter(self) -> char {
        match self {
            Self::Gap => '.',
            Self::Tile => 'x',
            Self::Stone => 'o',
            Self::Ice => 'i',
        }
    }

    /// Reads a mark's letter, in upper or lower case.
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tile | Self::Ice)
    }
}

/// A cell of a board. It is stored as a number or, if it is a stone or iced, as in a board file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredSpot", into = "StoredSpot")]
pub enum Spot {
    #[default]
    Empty,
    Tile(Face),
    Stone,
    Iced(Face),
}

impl Spot {
    pub(super) fn new(mark: Mark, face: Face) -> Self {
        match mark {
            Mark::Gap => Self::Empty,
            Mark::Tile => Self::Tile(face),
            Mark::Stone => Self::Stone,
            Mark::Ice => Self::Iced(face),
        }
    }

    /// Reads a stone, written `o`, or an iced tile, written as its face and `i`. The letters may be capitals.
    pub(super) fn obstacle(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("o") {
            return Some(Self::Stone);
        }
        let digits = text.strip_suffix(['i', 'I'])?;
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        match digits.parse() {
            Ok(EMPTY) | Err(_) => None,
            Ok(face) => Some(Self::Iced(face)),
        }
    }

    pub fn mark(self) -> Mark {
        match self {
            Self::Empty => Mark::Gap,
            Self::Tile(_) => Mark::Tile,
            Self::Stone => Mark::Stone,
            Self::Iced(_) => Mark::Ice,
        }
    }

    pub fn face(self) -> Option<Face> {
        if let Self::Tile(face) | Self::Iced(face) = self { Some(face) } else { None }
    }
}

impl From<Face> for Spot {
    fn from(face: Face) -> Self {
        if face == EMPTY { Self::Empty } else { Self::Tile(face) }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(face) => face.fmt(formatter),
            Self::Iced(face) => formatter.pad(&format!("{face}i")),
            Self::Empty | Self::Stone => self.mark().letter().fmt(formatter),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredSpot {
    Face(Face),
    Obstacle(String),
}

impl TryFrom<StoredSpot> for Spot {
    type Error = &'static str;

    fn try_from(stored: StoredSpot) -> Result<Self, Self::Error> {
        match stored {
            StoredSpot::Face(face) => Ok(face.into()),
            StoredSpot::Obstacle(text) => Self::obstacle(&text).ok_or("not a cell of a board"),
        }
    }
}

impl From<Spot> for StoredSpot {
    fn from(spot: Spot) -> Self {
        match spot {
            Spot::Empty | Spot::Tile(_) => Self::Face(spot.face().unwrap_or(EMPTY)),
            Spot::Stone | Spot::Iced(_) => Self::Obstacle(spot.to_string()),
        }
    }
}
