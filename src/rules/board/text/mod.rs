//! Board and map files, as editors and spreadsheets save them.

mod error;
mod lines;
mod notation;
mod sheet;
mod title;

pub use error::{TextError, TextFault};
pub use lines::MAX_TEXT_BYTES;
pub(super) use lines::{Line, decode, lines};
use notation::Notation;
pub(super) use notation::{Faces, Marks};

use super::size::{MAX_COLUMNS, MAX_ROWS, Size};

/// Finds the grid among the lines and hands its rows to `build`, whose errors get the file's line numbers.
pub(super) fn read<N: Notation, T>(
    lines: &[Line],
    notation: N,
    build: impl FnOnce(&[Vec<N::Cell>]) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let content = Vec::from_iter(lines.iter().copied().filter(Line::has_content));
    let possible_rows = || content.iter().filter(|line| notation.row(line.text).is_ok());
    // A line with a stone or ice in it might be a word.
    let is_plain = |line: &&Line| notation.fields(line.text).all(|field| notation.resembles_cell(field));
    let sure_row = possible_rows().find(is_plain).or_else(|| possible_rows().next_back());
    let is_title = |line: &&Line| sure_row.is_some_and(|row| title::is_title(notation, line.text, row.text));
    let (titles, grid) = content.split_at(content.iter().take_while(is_title).count());

    let is_sheet = sheet::has_blank_cells(&texts(grid));
    let is_inside = |line: &&Line| (grid[0].number..=grid[grid.len() - 1].number).contains(&line.number);
    // In a spreadsheet, a row of blank cells is a row.
    let is_row = |line: &&Line| line.has_content() || !line.is_comment() && sheet::columns(line.text).len() > 1;
    let grid =
        if is_sheet { Vec::from_iter(lines.iter().filter(is_inside).filter(is_row).copied()) } else { grid.to_vec() };

    let rows = if is_sheet { sheet::read_rows(&texts(&grid), notation) } else { read_rows(&texts(&grid), notation) };
    rows.and_then(|rows| build(&rows)).map_err(|error| {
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

/// One row past the limit is enough to refuse the grid.
fn texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().take(MAX_ROWS + 1).map(|line| line.text).collect()
}

/// How many of the lines could be rows.
pub(super) fn rows_in(lines: &[Line], notation: impl Notation) -> usize {
    lines.iter().filter(|line| line.has_content() && notation.row(line.text).is_ok()).count()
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
