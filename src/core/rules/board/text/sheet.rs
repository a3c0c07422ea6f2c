//! Rows as a spreadsheet saves them, in which a blank cell is an empty one.

use super::error::{TextError, TextFault};
use super::notation::{DELIMITERS, Notation, is_padding, is_separator};

pub(super) fn columns(line: &str) -> Vec<&str> {
    line.split(|character| character == '\t' || DELIMITERS.contains(&character)).collect()
}

fn is_blank(column: &str) -> bool {
    column.chars().all(is_padding)
}

/// Whether skipping blank cells would move a tile. Otherwise they are only padding, or tabs that line cells up.
pub(super) fn has_blank_cells(lines: &[&str]) -> bool {
    let filled: Vec<_> = lines.iter().map(|line| columns(line).into_iter().map(is_blank).collect::<Vec<_>>()).collect();
    let is_table = filled.windows(2).all(|rows| rows[0].len() == rows[1].len());
    is_table && filled.windows(2).any(|rows| rows[0] != rows[1])
        || lines.iter().any(|line| line.trim_matches(is_separator).split(DELIMITERS).any(is_blank))
}

/// Reads a spreadsheet's rows. Columns at either side that are blank in every row are no part of the grid.
pub(super) fn read_rows<N: Notation>(lines: &[&str], notation: N) -> Result<Vec<Vec<N::Cell>>, TextError> {
    let table: Vec<_> = lines.iter().map(|line| columns(line)).collect();
    let first = table.iter().filter_map(|row| row.iter().position(|column| !is_blank(column))).min().unwrap_or(0);
    let last = table.iter().filter_map(|row| row.iter().rposition(|column| !is_blank(column))).max().unwrap_or(0);
    let cell = |column: &&str| match &notation.row(column)?[..] {
        [] => Ok(N::Cell::default()),
        [cell] => Ok(*cell),
        _ => Err(TextFault::MissingCell),
    };
    let row = |(index, row): (usize, &Vec<&str>)| {
        row.iter().take(last + 1).skip(first).map(cell).collect::<Result<_, _>>().map_err(|fault| fault.in_row(index))
    };
    table.iter().enumerate().map(row).collect()
}
