//! What a file of cells turns out to hold: a board, several boards, or a map.

use super::code::DealCode;
use super::grid::Board;
use super::shape::Shape;
use super::text::{self, Faces, Line, Marks, TextError, TextFault};

/// Stands in place of a deal code, before the seed, above a board that was dealt from a file.
pub const OWN_MAP_HEADING: &str = "own map, seed ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drawing {
    Board(Board),
    Map(Shape),
}

impl Drawing {
    /// A file that is a board is never taken for a map, even if it has only ones and zeros.
    pub fn parse(bytes: &[u8]) -> Result<Drawing, TextError> {
        let text = text::decode(bytes)?;
        let lines = text::lines(&text);
        match sections(&lines).get(1) {
            Some(second) => Err(TextError { line: Some(second[0].number), fault: TextFault::SecondBoard }),
            None => Drawing::read(&lines),
        }
    }

    /// Reads all that `lianliankan deal` has printed.
    pub fn parse_all(bytes: &[u8]) -> Result<Vec<Drawing>, TextError> {
        let text = text::decode(bytes)?;
        sections(&text::lines(&text)).into_iter().map(Drawing::read).collect()
    }

    fn read(lines: &[Line]) -> Result<Drawing, TextError> {
        text::read(lines, Faces, Board::from_rows)
            .map(Drawing::Board)
            .or_else(|error| if is_meant_as_map(lines) { Shape::read(lines).map(Drawing::Map) } else { Err(error) })
    }
}

/// A row such as 0011 could be either, but a board of one column is hardly meant.
fn is_meant_as_map(lines: &[Line]) -> bool {
    let (marks, faces) = (text::rows_in(lines, Marks::WithDigits), text::rows_in(lines, Faces));
    let has_long_rows =
        || lines.iter().any(|line| line.text.trim().len() > 2 && line.text.trim().parse::<u8>().is_ok());
    marks > faces || marks == faces && has_long_rows()
}

/// Another board begins where a deal code stands as a comment. What stands above the first may be only a title.
fn sections<'a>(lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let names_deal = |text: &str| text.parse::<DealCode>().is_ok() || text.trim().starts_with(OWN_MAP_HEADING);
    let is_code = |line: &Line| line.text.trim().strip_prefix('#').is_some_and(names_deal);
    let has_rows = |section: &[Line]| {
        text::rows_in(section, Faces) > 0 || is_code(&section[0]) && section.iter().any(Line::has_content)
    };
    let boards = Vec::from_iter(lines.chunk_by(|_, next| !is_code(next)).filter(|section| has_rows(section)));
    if boards.len() > 1 { boards } else { vec![lines] }
}
