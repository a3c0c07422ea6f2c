//! How one line spells a row of a board or of a map.

use super::error::TextFault;
use crate::rules::board::face::{EMPTY, Face, MAX_FACES};
use crate::rules::board::mark::{Mark, Spot};

/// Commas and semicolons, also as a Chinese keyboard types them.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '，', '；'];

/// Whether the character is a delimiter or padding.
pub(super) fn is_separator(character: char) -> bool {
    DELIMITERS.contains(&character) || is_padding(character)
}

/// Spaces, a spreadsheet's quotes, and what editors leave unseen: the end-of-file mark of DOS, a
/// zero-width space, a stray byte-order mark.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// A way to write cells.
pub(in crate::rules::board) trait Notation: Copy {
    /// Its default is the empty cell.
    type Cell: Copy + Default;

    /// Whether a field can be a word, which a spreadsheet may put in place of a cell.
    const HAS_WORDS: bool = false;

    /// Cuts a line into the texts of its cells.
    fn fields(self, line: &str) -> impl Iterator<Item = &str>;

    fn cell(self, field: &str) -> Result<Self::Cell, TextFault>;

    /// Whether the field was meant as a cell, be it a valid one or not. Stones and ice do not count, because
    /// their letters are common in titles.
    fn resembles_cell(self, field: &str) -> bool;

    fn row(self, line: &str) -> Result<Vec<Self::Cell>, TextFault> {
        self.fields(line).map(|field| self.cell(field)).collect()
    }
}

/// A board's cells: face numbers, `.` or `0` for an empty cell, `o` for a stone and `7i` for ice.
#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Faces;

impl Notation for Faces {
    type Cell = Spot;

    const HAS_WORDS: bool = true;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        line.split(is_separator).filter(|field| !field.is_empty())
    }

    fn cell(self, field: &str) -> Result<Spot, TextFault> {
        if field == "." {
            return Ok(EMPTY.into());
        }
        if let Some(obstacle) = Spot::obstacle(field) {
            return Ok(obstacle);
        }
        if !field.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(TextFault::NotAFace { text: excerpt(field) });
        }
        let face = field.parse::<Face>().ok().filter(|&face| face <= MAX_FACES).map(Spot::from);
        face.ok_or_else(|| TextFault::FaceTooHigh { number: excerpt(field) })
    }

    fn resembles_cell(self, field: &str) -> bool {
        let mut digits = field.trim_start_matches(['-', '+']).chars().peekable();
        digits.peek().is_some() && digits.all(|digit| digit.is_numeric() || digit == '.')
    }
}

/// A map's cells: `x` for a tile, `.` for a gap, `o` for a stone and `i` for ice, with or without separators.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::rules::board) enum Marks {
    Plain,
    /// Also `1` and `0`, as other programs write maps.
    WithDigits,
}

impl Notation for Marks {
    type Cell = Mark;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        // Among separators, 10 or 11 is a face of a board and not two marks.
        let has_numbers = self == Marks::WithDigits && Faces.fields(line).count() > 1;
        Faces.fields(line).flat_map(move |word| {
            let is_number = has_numbers && word.bytes().all(|byte| byte.is_ascii_digit());
            word.split_inclusive(move |_| !is_number)
        })
    }

    fn cell(self, field: &str) -> Result<Mark, TextFault> {
        match (field, self) {
            ("1", Marks::WithDigits) => Some(Mark::Tile),
            ("0", Marks::WithDigits) => Some(Mark::Gap),
            _ => field.parse().ok().and_then(Mark::of_letter),
        }
        .ok_or_else(|| TextFault::NotAMark { text: excerpt(field) })
    }

    fn resembles_cell(self, field: &str) -> bool {
        matches!(self.cell(field), Ok(Mark::Tile | Mark::Gap))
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
