//! Board and map files, as editors and spreadsheets save them.

mod error;
mod lines;
mod notation;
mod numbers;
mod rewrite;
mod sheet;
mod table;
mod title;

pub use error::{TextError, TextFault};
pub use lines::MAX_TEXT_BYTES;
pub(super) use lines::{Line, decode, lines};
use notation::Notation;
pub(super) use notation::{Faces, Marks};
pub use rewrite::with_new_rows;
use table::Table;
pub(super) use table::read_rows;

use super::size::{MAX_COLUMNS, MAX_ROWS, Size};

/// Finds the grid among the lines and hands its rows to `build`, whose errors get the file's line numbers.
pub(super) fn read<N: Notation, T>(
    lines: &[Line],
    notation: N,
    build: impl FnOnce(&[Vec<N::Cell>]) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let table = Table::find(lines, notation);
    let Table { titles, rows: grid, .. } = &table;
    table.cells(notation).and_then(|rows| build(&rows)).map_err(|error| {
        // Tiles that lack their twins show that the line above was a row after all.
        let mistyped = titles.last().filter(|title| {
            matches!(error.fault, TextFault::OddFace { .. }) && title::may_be_row(notation, title.text, grid[0].text)
        });
        match mistyped.and_then(|title| Some((title.number, notation.row(title.text).err()?))) {
            Some((number, fault)) => TextError { line: Some(number), fault },
            None => TextError { line: error.line.map(|row| grid[row - 1].number), ..error },
        }
    })
}

/// How many of the lines could be rows.
pub(super) fn rows_in(lines: &[Line], notation: impl Notation) -> usize {
    lines.iter().filter(|line| line.has_content() && notation.row(line.text).is_ok()).count()
}

/// The size of rows that form a rectangle within the limits.
pub(super) fn grid_size<T>(rows: &[Vec<T>]) -> Result<Size, TextError> {
    // The commonest length is the intended one, so a short first row is blamed and not the second.
    let lengths = || rows.iter().take(MAX_ROWS).map(Vec::len);
    let expected = lengths()
        .rev()
        .max_by_key(|&length| lengths().filter(|&other| other == length).count())
        .filter(|&length| length > 0)
        .ok_or(TextFault::NoRows)?;

    for (index, found) in rows.iter().map(Vec::len).enumerate() {
        let fault = if index == MAX_ROWS {
            TextFault::TooManyRows
        } else if found > MAX_COLUMNS {
            TextFault::TooManyColumns { found }
        } else if found != expected {
            TextFault::RaggedRow { expected, found }
        } else {
            continue;
        };
        return Err(fault.in_row(index));
    }
    Ok(Size::clamped(expected, rows.len()))
}
