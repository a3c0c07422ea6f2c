//! Sorts a file's lines into its titles and its rows.

use super::error::TextError;
use super::lines::Line;
use super::notation::Notation;
use super::{sheet, title};
use crate::rules::board::size::MAX_ROWS;

pub(super) struct Table<'a> {
    pub titles: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    /// Whether a blank cell stands for an empty one.
    is_sheet: bool,
}

impl<'a> Table<'a> {
    pub fn find(lines: &[Line<'a>], notation: impl Notation) -> Table<'a> {
        let content: Vec<_> = lines.iter().copied().filter(Line::has_content).collect();
        let possible_rows = || content.iter().filter(|line| notation.row(line.text).is_ok());
        // A line with an obstacle in it might be a word.
        let is_plain = |line: &&Line| notation.fields(line.text).all(|field| notation.resembles_cell(field));
        let sure_row = possible_rows().find(is_plain).or_else(|| possible_rows().next_back());
        let is_title = |line: &&Line| sure_row.is_some_and(|row| title::is_title(notation, line.text, row.text));
        let (titles, grid) = content.split_at(content.iter().take_while(is_title).count());

        let is_sheet = sheet::has_blank_cells(&texts(grid));
        let rows = if is_sheet {
            let numbers = grid[0].number..=grid[grid.len() - 1].number;
            // In a spreadsheet, a row of blank cells is a row.
            let is_row = |line: &Line| line.has_content() || !line.is_comment() && sheet::columns(line.text).len() > 1;
            lines.iter().filter(|line| numbers.contains(&line.number) && is_row(line)).copied().collect()
        } else {
            grid.to_vec()
        };
        Table { titles: titles.to_vec(), rows, is_sheet }
    }

    /// Parses the rows. An error has the number of the row, and not of the file's line.
    pub fn cells<N: Notation>(&self, notation: N) -> Result<Vec<Vec<N::Cell>>, TextError> {
        let rows = texts(&self.rows);
        if self.is_sheet { sheet::read_rows(&rows, notation) } else { read_rows(&rows, notation) }
    }
}

/// Returns the texts of the lines, up to one past the limit of rows, which is enough to refuse the grid.
fn texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().take(MAX_ROWS + 1).map(|line| line.text).collect()
}

/// Reads lines that must each be a row.
pub(in crate::rules::board) fn read_rows<N: Notation>(
    lines: &[impl AsRef<str>],
    notation: N,
) -> Result<Vec<Vec<N::Cell>>, TextError> {
    lines
        .iter()
        .enumerate()
        .map(|(index, line)| notation.row(line.as_ref()).map_err(|fault| fault.in_row(index)))
        .collect()
}
