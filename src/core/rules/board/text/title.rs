//! Tells a title above a grid from a mistyped first row. `row` is a line that is surely a row.

use super::notation::{Notation, is_placeholder, words};
use super::sheet::columns;

/// A title starts with a word, or is one thing that is no cell, such as a date. Otherwise a row is mostly cells,
/// or else is as wide as the grid and has no word in it.
pub(super) fn is_title<N: Notation>(notation: N, line: &str, row: &str) -> bool {
    if is_row_with_placeholders(notation, line) {
        return false;
    }
    let fields = notation.fields(line).count();
    let width = notation.fields(row).count();
    let cells = notation.fields(line).filter(|field| notation.resembles_cell(field)).count();
    let is_heading = |first| has_word(first) || fields == 1 && width > 1 && notation.cell(first).is_err();
    let reads_as_title = notation.fields(line).next().is_some_and(is_heading)
        || cells * 2 <= fields && (fields != width || has_word(line));
    // "Ox" and "Look" are titles, though their letters are marks.
    let is_long_enough = fields == width || !N::NEEDS_SEPARATORS && fields > 3 && (cells > 0 || !spells_word(line));
    let is_valid_row =
        notation.row(line).is_ok() && is_long_enough && !(cells == 0 && is_capitalised(line) && spells_word(line));
    reads_as_title && !is_valid_row && !(may_be_row(notation, line, row) && is_row_with_words(notation, line))
}

/// Whether the line is as wide as the grid, and every number in it could be a cell.
pub(super) fn may_be_row<N: Notation>(notation: N, line: &str, row: &str) -> bool {
    let is_as_wide = words(line).count() == notation.fields(row).count()
        || columns(row).len() > 1 && columns(line).len() == columns(row).len();
    let is_possible = |field| !notation.resembles_cell(field) || notation.cell(field).is_ok();
    // A word can take the place of a cell only where separators keep the cells apart.
    let has_separators = N::NEEDS_SEPARATORS || words(row).count() > 1 || columns(row).len() > 1;
    has_separators && is_as_wide && words(line).all(is_possible)
}

/// Whether the line has only cells and words such as "NaN". One such word alone may be a name.
fn is_row_with_placeholders(notation: impl Notation, line: &str) -> bool {
    let has_several_cells = words(line).count() > 1;
    has_several_cells
        && words(line).any(is_placeholder)
        && words(line).all(|word| is_placeholder(word) || notation.knows(word))
}

/// Unlike "Board 1 of 3", a row is mostly cells, or starts with them, or its cells pair up, or it repeats one word.
fn is_row_with_words(notation: impl Notation, line: &str) -> bool {
    let (mut cells, words): (Vec<&str>, Vec<&str>) = words(line).partition(|word| notation.knows(word));
    let starts_with_cells = cells.len() >= words.len() && cells.len() > 1 && line.trim_start().starts_with(cells[0]);
    cells.sort_unstable();
    let pair_up = !cells.is_empty() && cells.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
    let repeats_a_word = words.len() > 1 && words.iter().all(|&word| word == words[0] && word.is_ascii());
    cells.len() > words.len() || starts_with_cells || pair_up || repeats_a_word
}

/// Whether the line has a letter besides those of tiles, stones and ice, which alone spell hardly any word.
fn spells_word(line: &str) -> bool {
    line.contains(|letter: char| letter.is_alphabetic() && !"xoiXOI".contains(letter))
}

fn is_capitalised(line: &str) -> bool {
    let mut letters = line.trim().chars();
    letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase)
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
