//! The cells that a deal fills.

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::occupancy::Occupancy;
use super::size::Size;
use super::text::{self, Line, Marks, TextError, TextFault};

/// The occupied cells of a map: always an even number of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Shape {
    occupancy: Occupancy,
}

impl Shape {
    /// A full rectangle. A size past the limits is cut down, and an odd one loses its last cell.
    pub fn rectangle(size: Size) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        let occupancy = Occupancy::new(size, size.cells().take(size.area() / 2 * 2));
        Self { occupancy }
    }

    /// Reads the contents of a map file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        Self::read(&text::lines(&text::decode(bytes)?))
    }

    /// Digits are marks only where they have to be, because above a map of x they are a title.
    pub(super) fn read(lines: &[Line]) -> Result<Self, TextError> {
        text::read(lines, Marks::Plain, Self::from_rows)
            .or_else(|_| text::read(lines, Marks::WithDigits, Self::from_rows))
    }

    fn from_rows(rows: &[Vec<bool>]) -> Result<Self, TextError> {
        let size = text::grid_size(rows)?;
        let has_tile = |cell: &Cell| rows[usize::from(cell.row)][usize::from(cell.column)];
        let occupancy = Occupancy::new(size, size.cells().filter(has_tile));

        let last_tile = occupancy.cells().last().ok_or(TextFault::NoTiles)?;
        let count = occupancy.count();
        if !count.is_multiple_of(2) {
            return Err(TextFault::OddTiles { count }.in_row(last_tile.row.into()));
        }
        Ok(Self { occupancy })
    }

    pub fn size(&self) -> Size {
        self.occupancy.size()
    }

    pub fn tile_count(&self) -> usize {
        self.occupancy.count()
    }

    /// The cells that get a tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.occupancy.cells()
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }
}

impl TryFrom<Vec<String>> for Shape {
    type Error = TextError;

    fn try_from(rows: Vec<String>) -> Result<Self, TextError> {
        // Stored rows are only rows: a damaged first one must not pass for a title.
        Self::from_rows(&text::read_rows(&rows, Marks::Plain)?)
    }
}

impl From<Shape> for Vec<String> {
    fn from(Shape { occupancy }: Shape) -> Self {
        let Size { columns, rows } = occupancy.size();
        let mark = |cell| if occupancy.contains(cell) { 'x' } else { '.' };
        (0..rows).map(|row| (0..columns).map(|column| mark(Cell { row, column })).collect()).collect()
    }
}
