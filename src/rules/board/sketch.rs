//! A map as it is drawn, whether or not it can be dealt.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::mark::Mark;
use super::size::Size;
use super::text::{self, Line, Marks, TextError};

/// It is stored as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Sketch {
    size: Size,
    /// In reading order.
    marks: Vec<Mark>,
}

impl Sketch {
    /// A size past the limits is cut down.
    pub fn new(size: Size, mark_at: impl FnMut(Cell) -> Mark) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        Self { size, marks: size.cells().map(mark_at).collect() }
    }

    /// Reads the contents of a map file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        Self::read(&text::lines(&text::decode(bytes)?), Ok)
    }

    /// An error of `check` has its row turned into the file's line.
    ///
    /// Digits are marks only where they have to be, because above a map of x they are a title.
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

    /// What lies off the sketch is a gap.
    pub fn mark(&self, cell: Cell) -> Mark {
        if self.size.contains(cell) { self.marks[self.size.index(cell)] } else { Mark::Gap }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.size.cells().zip(self.marks.iter().copied())
    }

    pub fn count(&self, wanted: Mark) -> usize {
        self.marks.iter().filter(|&&mark| mark == wanted).count()
    }

    /// Iced or not.
    pub fn tile_count(&self) -> usize {
        self.count(Mark::Tile) + self.count(Mark::Ice)
    }

    /// In the middle of another size, which may cut its edges off.
    pub fn resized(&self, size: Size) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        let from = |place: u8, old: u8, new: u8| place.wrapping_add(old / 2).wrapping_sub(new / 2);
        Self::new(size, |Cell { row, column }| {
            let (row, column) = (from(row, self.size.rows, size.rows), from(column, self.size.columns, size.columns));
            self.mark(Cell { row, column })
        })
    }

    /// Without the empty rows and columns around it.
    pub fn trimmed(&self) -> Self {
        let (corner, size) = self.drawn_area();
        Self::new(size, |cell| self.mark(cell.offset_by(corner)))
    }

    pub(super) fn drawn_area(&self) -> (Cell, Size) {
        let span = |place: fn(Cell) -> u8| {
            let places = || self.marks().filter(|&(_, mark)| mark != Mark::Gap).map(|(cell, _)| place(cell));
            places().min().zip(places().max()).map_or((0, 1), |(first, last)| (first, last - first + 1))
        };
        let ((top, rows), (left, columns)) = (span(|cell| cell.row), span(|cell| cell.column));
        (Cell { row: top, column: left }, Size { columns, rows })
    }

    pub fn rows(&self) -> Vec<String> {
        self.marks.chunks(self.size.columns.into()).map(|row| row.iter().map(|mark| mark.letter()).collect()).collect()
    }
}

/// The text that map files hold.
impl fmt::Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(formatter, "{row}"))
    }
}

impl TryFrom<Vec<String>> for Sketch {
    type Error = TextError;

    fn try_from(rows: Vec<String>) -> Result<Self, TextError> {
        // Stored rows are only rows: a damaged first one must not pass for a title.
        Self::from_rows(&text::read_rows(&rows, Marks::Plain)?)
    }
}

impl From<Sketch> for Vec<String> {
    fn from(sketch: Sketch) -> Self {
        sketch.rows()
    }
}
