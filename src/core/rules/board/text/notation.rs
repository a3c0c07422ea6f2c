//! How one line spells a row of a board or of a map.

use super::error::TextFault;
use crate::rules::board::face::{EMPTY, Face, MAX_FACES};
use crate::rules::board::mark::{Mark, Spot};

pub(super) const DELIMITERS: [char; 2] = [',', ';'];

/// Whether the character is a delimiter or padding.
pub(super) fn is_separator(character: char) -> bool {
    DELIMITERS.contains(&character) || is_padding(character)
}

/// Whether the character is a space, a spreadsheet's quote, or one that editors leave unseen: the end-of-file mark
/// of DOS, a zero-width space or a stray byte-order mark.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// The value of a number that has a decimal point or an exponent.
pub(super) fn decimal(field: &str) -> Option<f64> {
    let starts_with_digit = field.starts_with(|first: char| first.is_ascii_digit());
    if starts_with_digit && field.contains(['.', 'e', 'E']) { field.parse().ok() } else { None }
}

/// Whether the field is what a spreadsheet or a script writes where it has no number.
pub(super) fn is_placeholder(field: &str) -> bool {
    const WORDS: [&str; 10] = ["NaN", "NA", "<NA>", "N/A", "null", "nil", "None", "inf", "true", "false"];
    const ERRORS: [&str; 7] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    ERRORS.contains(&field) || WORDS.iter().any(|word| word.eq_ignore_ascii_case(field))
}

/// The parts of a line that stand between separators.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// A way to write cells.
pub(in crate::rules::board) trait Notation: Copy {
    /// The content of one cell. The default is the empty cell.
    type Cell: Copy + Default;

    /// Whether every row has separators between its cells.
    const NEEDS_SEPARATORS: bool = false;

    /// Cuts a line into the texts of its cells.
    fn fields(self, line: &str) -> impl Iterator<Item = &str>;

    fn cell(self, field: &str) -> Result<Self::Cell, TextFault>;

    /// Whether the field was meant as a cell, be it a valid one or not. Obstacles do not count, because
    /// their letters are common in titles.
    fn resembles_cell(self, field: &str) -> bool;

    /// Whether the word is a valid cell in any spelling of this kind of file.
    fn knows(self, word: &str) -> bool {
        self.cell(word).is_ok()
    }

    fn row(self, line: &str) -> Result<Vec<Self::Cell>, TextFault> {
        self.fields(line).map(|field| self.cell(field)).collect()
    }
}

/// A board's cells: face numbers, `.` or `0` for an empty cell, `o` for a stone, and `7i` or the like for
/// another obstacle.
#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Faces;

impl Notation for Faces {
    type Cell = Spot;

    const NEEDS_SEPARATORS: bool = true;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        words(line)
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

/// A map's cells: `x` for a tile, `.` for a gap, and each obstacle's letter, with or without separators.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::rules::board) enum Marks {
    Plain,
    /// This spelling also allows `1` and `0`, as other programs write maps.
    WithDigits,
}

impl Notation for Marks {
    type Cell = Mark;

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        // Among separators, 11 or 0.5 is one wrong cell, and not several marks.
        let has_numbers = self == Marks::WithDigits && words(line).count() > 1;
        words(line).flat_map(move |word| {
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) || decimal(word).is_some();
            let is_one_field = has_numbers && is_number || is_placeholder(word);
            word.split_inclusive(move |_| !is_one_field)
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

    fn knows(self, word: &str) -> bool {
        Marks::WithDigits.cell(word).is_ok()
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
