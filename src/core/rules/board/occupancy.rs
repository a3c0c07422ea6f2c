//! Which cells are filled, as one word for each row and column. Links and shifts need no more.

use super::cell::{Axis, Cell};
use super::size::{MAX_COLUMNS, MAX_ROWS, Size};

/// A set of places along a row or column. Offset `n` is bit `n + 1`, which leaves bit 0 for the ring of empty places
/// around the board.
pub(super) type Line = u32;

/// A set of cells, as one line for each row.
pub(super) type Rows = [Line; MAX_ROWS];

pub(super) const NO_CELLS: Rows = [0; MAX_ROWS];

/// The line that holds only this offset.
pub(super) fn bit(offset: u8) -> Line {
    2 << offset
}

/// The offsets in a line, from low to high. The ring is -1.
pub(super) fn offsets(mut line: Line) -> impl Iterator<Item = i8> {
    std::iter::from_fn(move || {
        if line == 0 {
            return None;
        }
        let lowest = line.trailing_zeros() as i8 - 1;
        line &= line - 1;
        Some(lowest)
    })
}

/// The occupied cells of a board. Its methods take only cells that lie on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Occupancy {
    size: Size,
    rows: [Line; MAX_ROWS],
    columns: [Line; MAX_COLUMNS],
}

impl Occupancy {
    pub fn new(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut occupancy = Self { size, rows: [0; MAX_ROWS], columns: [0; MAX_COLUMNS] };
        for cell in cells {
            occupancy.insert(cell);
        }
        occupancy
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn lines(&self, axis: Axis) -> &[Line] {
        match axis {
            Axis::Rows => &self.rows[..self.size.rows.into()],
            Axis::Columns => &self.columns[..self.size.columns.into()],
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.row)] & bit(cell.column) != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.rows[usize::from(cell.row)] |= bit(cell.column);
        self.columns[usize::from(cell.column)] |= bit(cell.row);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.rows[usize::from(cell.row)] &= !bit(cell.column);
        self.columns[usize::from(cell.column)] &= !bit(cell.row);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.rows[usize::from(cell.row)] ^= bit(cell.column);
        self.columns[usize::from(cell.column)] ^= bit(cell.row);
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn rows(&self) -> &[Line; MAX_ROWS] {
        &self.rows
    }
}
