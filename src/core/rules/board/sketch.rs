//! A map as it is drawn, whether or not it can be dealt.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::mark::Mark;
use super::size::Size;
use super::text::{self, Line, Marks, TextError};

/// A grid of marks that has not been checked. It is stored as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Sketch {
    size: Size,
    /// The mark of each cell, in reading order.
    marks: Vec<Mark>,
}

impl Sketch {
    /// Builds a sketch cell by cell. A size past the limits is cut down.
    pub fn new(size: Size, mark_at: impl FnMut(Cell) -> Mark) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        Self { size, marks: size.cells().map(mark_at).collect() }
    }

    /// Reads the contents of a map file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        Self::read(&text::lines(&text::decode(bytes)?), Ok)
    }

    /// Reads a sketch and passes it to `check`. The row in an error of `check` is turned into the file's line.
    ///
    /// Digits are read as marks only if the file cannot be read otherwise, because above a map of `x` they are a title.
    pub(super) fn read<T>(lines: &[Line], check: fn(Self) -> Result<T, TextError>) -> Result<T, TextError> {
        let build = |rows: &[Vec<Mark>]| Self::from_rows(rows).and_then(check);
        text::read(lines, Marks::Plain, build).or_else(|_| text::read(lines, Marks::WithDigits, build))
    }

    fn from_rows(rows: &[Vec<Mark>]) -> Result<Self, TextError> {
        Ok(Self { size: text::grid_size(rows)?, marks: rows.concat() })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The mark of a cell. A cell off the sketch is a gap.
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.size.contains(cell) { self.marks[self.size.index(cell)] } else { Mark::Gap }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.size.cells().zip(self.marks.iter().copied())
    }

    pub fn count(&self, wanted: Mark) -> usize {
        self.marks.iter().filter(|&&mark| mark == wanted).count()
    }

    /// The number of tiles of any kind.
    pub fn tile_count(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_tile()).count()
    }

    pub fn has_obstacles(&self) -> bool {
        self.marks.iter().any(|mark| mark.is_obstacle())
    }

    /// A copy centred in another size, which may cut its edges off.
    pub fn resized(&self, size: Size) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        let from = |place: u8, old: u8, new: u8| place.wrapping_add(old / 2).wrapping_sub(new / 2);
        Self::new(size, |Cell { row, column }| {
            let row = from(row, self.size.rows, size.rows);
            let column = from(column, self.size.columns, size.columns);
            self.mark(Cell { row, column })
        })
    }

    /// A copy without the empty rows and columns around the drawing.
    pub fn trimmed(&self) -> Self {
        let (corner, size) = self.drawn_area();
        Self::new(size, |cell| self.mark(cell.offset_by(corner)))
    }

    /// The top left corner and the size of the smallest rectangle that holds all but gaps. An empty sketch gives one
    /// cell.
    pub(super) fn drawn_area(&self) -> (Cell, Size) {
        let span = |place: fn(Cell) -> u8| {
            let places = || self.marks().filter(|&(_, mark)| mark != Mark::Gap).map(|(cell, _)| place(cell));
            places().min().zip(places().max()).map_or((0, 1), |(first, last)| (first, last - first + 1))
        };
        let (top, rows) = span(|cell| cell.row);
        let (left, columns) = span(|cell| cell.column);
        (Cell { row: top, column: left }, Size { columns, rows })
    }

    pub fn rows(&self) -> Vec<String> {
        self.marks.chunks(self.size.columns.into()).map(|row| row.iter().map(|mark| mark.letter()).collect()).collect()
    }
}

/// Writes the text that map files hold.
impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            writeln!(formatter, "{row}")?;
        }
        Ok(())
    }
}

impl TryFrom<Vec<String>> for Sketch {
    type Error = TextError;

    fn try_from(rows: Vec<String>) -> Result<Self, TextError> {
        // Stored rows have no title, so a damaged first row must not be skipped as one.
        Self::from_rows(&text::read_rows(&rows, Marks::Plain)?)
    }
}

impl From<Sketch> for Vec<String> {
    fn from(sketch: Sketch) -> Self {
        sketch.rows()
    }
}
