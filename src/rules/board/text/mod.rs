//! Board and map files, as editors and spreadsheets save them.

mod error;
mod lines;
mod notation;

pub use error::{TextError, TextFault};
pub(super) use notation::{Faces, Marks};
use notation::{Notation, row_with_blank_cell};

use super::size::{MAX_COLUMNS, MAX_ROWS, Size};

/// The largest board or map file that is read.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Finds the grid in a file and hands its rows to `build`, whose errors get the file's line numbers.
pub(super) fn read<N: Notation, T>(
    bytes: &[u8],
    notation: N,
    build: impl FnOnce(&[Vec<N::Cell>]) -> Result<T, TextError>,
) -> Result<T, TextError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextFault::TooLarge.into());
    }
    let text = lines::decode(bytes);
    let content = || lines::content(&text);

    let first_row = content().find_map(|(_, line)| notation.row(line).ok());
    let is_title = |line| first_row.as_ref().is_some_and(|row| notation.is_title(line, row.len()));
    // One row past the limit is enough to refuse the grid.
    let (numbers, grid): (Vec<usize>, Vec<&str>) =
        content().skip_while(|&(_, line)| is_title(line)).take(MAX_ROWS + 1).unzip();

    read_rows(&grid, notation)
        .and_then(|rows| match row_with_blank_cell(&grid) {
            Some(row) => Err(TextFault::MissingCell.in_row(row)),
            None => build(&rows),
        })
        .map_err(|error| TextError { line: error.line.map(|row| numbers[row - 1]), ..error })
}

/// Reads lines that must each be a row.
pub(super) fn read_rows<N: Notation>(lines: &[impl AsRef<str>], notation: N) -> Result<Vec<Vec<N::Cell>>, TextError> {
    lines
        .iter()
        .enumerate()
        .map(|(index, line)| notation.row(line.as_ref()).map_err(|fault| fault.in_row(index)))
        .collect()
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
