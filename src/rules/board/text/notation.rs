//! How one line spells a row of a board or of a map.

use super::error::TextFault;
use crate::rules::board::face::{EMPTY, Face, MAX_FACES};

/// Commas and semicolons, also as a Chinese keyboard types them.
const DELIMITERS: [char; 4] = [',', ';', '，', '；'];

/// Whether the character is a delimiter or padding.
pub(super) fn is_separator(character: char) -> bool {
    DELIMITERS.contains(&character) || is_padding(character)
}

/// Spaces, a spreadsheet's quotes, and what editors leave unseen: the end-of-file mark of DOS, a
/// zero-width space, a stray byte-order mark.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// In lines that form a spreadsheet's table, the first that leaves blank a column which another fills.
pub(super) fn row_with_blank_cell(lines: &[&str]) -> Option<usize> {
    let filled = |line: &&str| -> Vec<bool> {
        let fields = line.split(|character| character == '\t' || DELIMITERS.contains(&character));
        fields.map(|field| !field.chars().all(is_padding)).collect()
    };
    let table: Vec<_> = lines.iter().map(filled).collect();
    if table.windows(2).any(|rows| rows[0].len() != rows[1].len()) {
        return None;
    }
    let lacks = |row: &[bool], other: &[bool]| row.iter().zip(other).any(|(&here, &there)| there && !here);
    table.iter().position(|row| table.iter().any(|other| lacks(row, other)))
}

/// A way to write cells.
pub(in crate::rules::board) trait Notation: Copy {
    type Cell;

    /// Cuts a line into the texts of its cells.
    fn fields(self, line: &str) -> impl Iterator<Item = &str>;

    fn cell(self, field: &str) -> Result<Self::Cell, TextFault>;

    /// Whether the field was meant as a cell, be it a valid one or not.
    fn resembles_cell(self, field: &str) -> bool;

    fn row(self, line: &str) -> Result<Vec<Self::Cell>, TextFault> {
        let cells = self.fields(line).map(|field| self.cell(field)).collect::<Result<_, _>>()?;
        // Skipping a blank cell would silently move the rest of its row.
        if line.trim_matches(is_separator).split(DELIMITERS).any(|part| part.chars().all(is_padding)) {
            return Err(TextFault::MissingCell);
        }
        Ok(cells)
    }

    /// Tells a title from a mistyped first row, above a grid of this width. A title starts with a word, or
    /// is one thing that is no cell, such as a date. Otherwise a row is mostly cells, or else is as wide
    /// as the grid and has no word in it.
    fn is_title(self, line: &str, width: usize) -> bool {
        let fields = self.fields(line).count();
        let cells = self.fields(line).filter(|field| self.resembles_cell(field)).count();
        let is_heading = |first| has_word(first) || fields == 1 && width > 1 && self.cell(first).is_err();
        self.fields(line).next().is_some_and(is_heading) || cells * 2 <= fields && (fields != width || has_word(line))
    }
}

/// Whether two different letters stand side by side. The `x` of maps does not count.
fn has_word(line: &str) -> bool {
    let is_letter =
        |character: char| (character.is_alphabetic() || !character.is_ascii()) && !matches!(character, 'x' | 'X');
    let mut neighbours = line.chars().zip(line.chars().skip(1));
    // Letters of a legacy encoding are all decoded to the same mark.
    let differ = |first, second| first != second || first == char::REPLACEMENT_CHARACTER;
    neighbours.any(|(first, second)| differ(first, second) && is_letter(first) && is_letter(second))
}

/// A board's cells: face numbers, and `.` or `0` for an empty cell.
#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Faces;

impl Notation for Faces {
    type Cell = Face;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        line.split(is_separator).filter(|field| !field.is_empty())
    }

    fn cell(self, field: &str) -> Result<Face, TextFault> {
        if field == "." {
            return Ok(EMPTY);
        }
        if !field.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(TextFault::NotAFace { text: excerpt(field) });
        }
        let face = field.parse().ok().filter(|&face| face <= MAX_FACES);
        face.ok_or_else(|| TextFault::FaceTooHigh { number: excerpt(field) })
    }

    fn resembles_cell(self, field: &str) -> bool {
        let mut digits = field.trim_start_matches(['-', '+']).chars().peekable();
        digits.peek().is_some() && digits.all(|digit| digit.is_numeric() || digit == '.')
    }
}

/// A map's cells: `x` for a tile and `.` for a gap, with or without separators.
#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Marks;

impl Notation for Marks {
    type Cell = bool;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        line.matches(|character| !is_separator(character))
    }

    fn cell(self, field: &str) -> Result<bool, TextFault> {
        match field {
            "x" | "X" => Ok(true),
            "." => Ok(false),
            _ => Err(TextFault::NotAMark { text: excerpt(field) }),
        }
    }

    fn resembles_cell(self, field: &str) -> bool {
        self.cell(field).is_ok()
    }
}

/// The start of a field, fit for a message of one line.
fn excerpt(field: &str) -> String {
    const LENGTH: usize = 12;
    let printable = |character: char| {
        if character.is_control() { char::REPLACEMENT_CHARACTER } else { character }
    };
    let ellipsis = field.chars().nth(LENGTH).map(|_| '…');
    field.chars().take(LENGTH).map(printable).chain(ellipsis).collect()
}
