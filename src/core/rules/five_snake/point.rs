//! Places on the board, and steps between them.

use serde::{Deserialize, Serialize};

/// A point of the Gomoku board, which is also a cell of the snake's course.
///
/// Points sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The row, from 0 at the top.
    pub y: u8,
    /// The column, from 0 at the left.
    pub x: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// Every point of a square board, in order.
    pub(super) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |y| (0..size).map(move |x| Self::new(x, y)))
    }

    pub(super) fn is_within(self, size: u8) -> bool {
        self.x < size && self.y < size
    }

    /// The point `(dx, dy)` away, unless that is off a board of this size.
    pub(super) fn offset(self, (dx, dy): (i8, i8), size: u8) -> Option<Self> {
        let x = self.x.checked_add_signed(dx)?;
        let y = self.y.checked_add_signed(dy)?;
        Some(Self::new(x, y)).filter(|point| point.is_within(size))
    }

    /// The number of king's moves to `other`.
    pub(super) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

/// The way that the snake faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    /// The headings, clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// One step, as a change of column and row.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
        }
    }

    /// Whether the two headings are at right angles.
    pub(super) fn crosses(self, other: Self) -> bool {
        self.is_horizontal() != other.is_horizontal()
    }

    fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}
