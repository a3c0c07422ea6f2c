//! What a cell holds: on a map, and on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::face::{EMPTY, Face};

/// The kind of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    #[default]
    Gap,
    Tile,
    /// A stone blocks lines, and is never removed.
    Stone,
    /// A tile that cannot be picked until one beside it has gone.
    Ice,
    /// An ordinary tile that carries a key.
    Key,
    /// A tile that cannot be picked until the last key has gone.
    Lock,
    /// A tile whose face shows only while it is selected, until one beside it has gone.
    Veil,
}

impl Mark {
    pub const ALL: [Self; 7] = [Self::Gap, Self::Tile, Self::Stone, Self::Ice, Self::Key, Self::Lock, Self::Veil];
    /// The kinds among which nothing slides.
    pub const OBSTACLES: [Self; 5] = [Self::Stone, Self::Ice, Self::Key, Self::Lock, Self::Veil];

    /// The letter that stands for the mark in a map file.
    pub fn letter(self) -> char {
        match self {
            Self::Gap => '.',
            Self::Tile => 'x',
            Self::Stone => 'o',
            Self::Ice => 'i',
            Self::Key => 'k',
            Self::Lock => 'l',
            Self::Veil => 'v',
        }
    }

    /// Reads a mark's letter, in upper or lower case.
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.letter().eq_ignore_ascii_case(&letter))
    }

    pub fn is_tile(self) -> bool {
        !matches!(self, Self::Gap | Self::Stone)
    }

    pub fn is_obstacle(self) -> bool {
        Self::OBSTACLES.contains(&self)
    }

    pub fn can_be_picked(self) -> bool {
        matches!(self, Self::Tile | Self::Key | Self::Veil)
    }
}

/// A cell of a board. It is stored as a number or, if it is an obstacle, as in a board file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredSpot", into = "StoredSpot")]
pub struct Spot {
    mark: Mark,
    face: Face,
}

impl Spot {
    pub const EMPTY: Self = Self { mark: Mark::Gap, face: EMPTY };

    /// A mark that is no tile leaves the face out.
    pub fn new(mark: Mark, face: Face) -> Self {
        Self { mark, face: if mark.is_tile() { face } else { EMPTY } }
    }

    /// Reads a stone, written `o`, or another obstacle, written as its face and its letter, which may be a capital.
    pub(super) fn obstacle(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let mark = Mark::of_letter(letters.next_back()?).filter(|mark| mark.is_obstacle())?;
        let digits = letters.as_str();
        if mark == Mark::Stone {
            return digits.is_empty().then_some(Self::new(mark, EMPTY));
        }
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        match digits.parse() {
            Ok(EMPTY) | Err(_) => None,
            Ok(face) => Some(Self { mark, face }),
        }
    }

    pub fn mark(self) -> Mark {
        self.mark
    }

    pub fn face(self) -> Option<Face> {
        self.mark.is_tile().then_some(self.face)
    }
}

impl From<Face> for Spot {
    fn from(face: Face) -> Self {
        if face == EMPTY { Self::EMPTY } else { Self { mark: Mark::Tile, face } }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mark {
            Mark::Tile => self.face.fmt(formatter),
            Mark::Gap | Mark::Stone => self.mark.letter().fmt(formatter),
            mark => formatter.pad(&format!("{}{}", self.face, mark.letter())),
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
        if spot.mark.is_obstacle() { Self::Obstacle(spot.to_string()) } else { Self::Face(spot.face) }
    }
}
