//! The dimensions of a board, and their limits.

use std::fmt;
use std::str::FromStr;

use super::cell::Cell;
use super::named::serde_as_text;

/// The most columns that a board can have. With the ring on both sides, a row just fits a 32-bit word.
pub const MAX_COLUMNS: usize = 30;
/// The most rows that a board can have.
pub const MAX_ROWS: usize = 16;
/// The shortest side of a rectangle that can be dealt.
pub const MIN_SIDE: usize = 4;

/// A number of columns and of rows, written as `16x9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

/// Why a full rectangle of some size cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a size is columns x rows, such as 16x9")]
    Malformed,
    #[error("a size must be from {MIN_SIDE}x{MIN_SIDE} to {MAX_COLUMNS}x{MAX_ROWS} (columns x rows)")]
    OutOfRange,
    #[error("a size must give an even number of tiles")]
    OddTiles,
}

impl Size {
    /// The size of a full rectangle that can be dealt.
    pub fn checked(columns: usize, rows: usize) -> Result<Self, SizeError> {
        if !(MIN_SIDE..=MAX_COLUMNS).contains(&columns) || !(MIN_SIDE..=MAX_ROWS).contains(&rows) {
            return Err(SizeError::OutOfRange);
        }
        if !(columns * rows).is_multiple_of(2) {
            return Err(SizeError::OddTiles);
        }
        Ok(Self::clamped(columns, rows))
    }

    /// The nearest size that a board can hold.
    pub(super) fn clamped(columns: usize, rows: usize) -> Self {
        Self { columns: columns.clamp(1, MAX_COLUMNS) as u8, rows: rows.clamp(1, MAX_ROWS) as u8 }
    }

    /// The cell as far from the right edge as this one is from the left.
    pub fn mirrored(self, cell: Cell) -> Cell {
        Cell { column: self.columns - 1 - cell.column, ..cell }
    }

    /// Whether the cell lies on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    pub fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The cell's place in reading order.
    pub(super) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Malformed);
        let (columns, rows) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        Self::checked(side(columns)?, side(rows)?)
    }
}

serde_as_text!(Size);
