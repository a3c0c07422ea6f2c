//! What a file of cells turns out to hold: a board, several boards, or a map.

use super::code::DealCode;
use super::grid::Board;
use super::shape::Shape;
use super::text::{self, Faces, Line, Marks, TextError, TextFault};

/// The heading above a board that was dealt from a map file. It takes the place of a deal code, and the seed follows
/// it.
pub const OWN_MAP_HEADING: &str = "own map, seed ";

/// The contents of a text file of cells: a board with faces, or a map that has yet to be dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drawing {
    Board(Board),
    Map(Shape),
}

impl Drawing {
    /// Reads a file that holds one board or map. A valid board is never taken for a map, even if it has only ones and
    /// zeros.
    pub fn parse(bytes: &[u8]) -> Result<Drawing, TextError> {
        let text = text::decode(bytes)?;
        let lines = text::lines(&text);
        match sections(&lines).get(1) {
            Some(second) => Err(TextError { line: Some(second[0].number), fault: TextFault::SecondBoard }),
            None => Drawing::read(&lines),
        }
    }

    /// Reads a file that may hold several boards, as `lianliankan deal` prints them.
    pub fn parse_all(bytes: &[u8]) -> Result<Vec<Drawing>, TextError> {
        let text = text::decode(bytes)?;
        sections(&text::lines(&text)).into_iter().map(Drawing::read).collect()
    }

    fn read(lines: &[Line]) -> Result<Drawing, TextError> {
        match text::read(lines, Faces, Board::from_rows) {
            Ok(board) => Ok(Drawing::Board(board)),
            Err(_) if is_meant_as_map(lines) => Shape::read(lines).map(Drawing::Map),
            Err(error) => Err(error),
        }
    }
}

/// Guesses whether the lines are a map. A row such as 0011 could also be a board of one column, but that is hardly
/// meant.
fn is_meant_as_map(lines: &[Line]) -> bool {
    let map_rows = text::rows_in(lines, Marks::WithDigits);
    let board_rows = text::rows_in(lines, Faces);
    let has_long_rows =
        || lines.iter().any(|line| line.text.trim().len() > 2 && line.text.trim().parse::<u8>().is_ok());
    map_rows > board_rows || map_rows == board_rows && has_long_rows()
}

/// Whether a comment is one that `lianliankan deal` or `lianliankan puzzle` puts above a board.
fn names_deal(comment: &str) -> bool {
    let comment = comment.trim();
    let names_level = comment.starts_with("level ") && comment.contains(", seed ");
    let names_puzzle = comment.starts_with("puzzle-") && comment.contains(", shift ");
    comment.parse::<DealCode>().is_ok() || comment.starts_with(OWN_MAP_HEADING) || names_level || names_puzzle
}

/// Splits a file into its boards. A new board begins wherever a deal code stands as a comment, and the lines above the
/// first code may be only a title.
fn sections<'a>(lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let is_code = |line: &Line| line.text.trim().strip_prefix('#').is_some_and(names_deal);
    let has_rows = |section: &[Line]| {
        text::rows_in(section, Faces) > 0 || is_code(&section[0]) && section.iter().any(Line::has_content)
    };
    let boards: Vec<_> = lines.chunk_by(|_, next| !is_code(next)).filter(|section| has_rows(section)).collect();
    if boards.len() > 1 { boards } else { vec![lines] }
}
