//! Places on a board.

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

/// The two cells of a move.
pub type Pair = [Cell; 2];

impl Cell {
    /// Turns a cell of a sub-rectangle that starts at `corner` into a cell of the whole.
    pub(super) fn offset_by(self, corner: Self) -> Self {
        Self { row: self.row + corner.row, column: self.column + corner.column }
    }

    /// Whether the two cells share a side.
    pub(super) fn is_beside(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.column.abs_diff(other.column)), (0, 1) | (1, 0))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

/// Lets one piece of code serve both rows and columns, as lines with offsets along them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// Turns `(row, column)` into `(line, offset)`, and the other way round.
    pub fn orient<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::Rows => (first, second),
            Self::Columns => (second, first),
        }
    }

    pub fn line_and_offset(self, cell: Cell) -> (u8, u8) {
        self.orient(cell.row, cell.column)
    }

    pub fn cell(self, line: u8, offset: u8) -> Cell {
        let (row, column) = self.orient(line, offset);
        Cell { row, column }
    }
}
