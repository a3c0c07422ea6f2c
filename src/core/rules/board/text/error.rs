//! Why a board or map is refused.

use crate::rules::board::face::{Face, MAX_FACES};
use crate::rules::board::size::{MAX_COLUMNS, MAX_ROWS};

/// A refused board or map: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct TextError {
    /// The line's number, counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub fault: TextFault,
}

/// The cause of a [`TextError`]. Quoted text is short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextFault {
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error("there are no rows of cells")]
    NoRows,
    #[error("the map has no tiles; mark each with x")]
    NoTiles,
    #[error("\"{text}\" is not a face number, . for no tile, o for a stone, or a number and i, k, l or v")]
    NotAFace { text: String },
    #[error("\"{text}\" is not x or 1 for a tile, . or 0 for a gap, or o, i, k, l or v for an obstacle")]
    NotAMark { text: String },
    #[error("a cell is left blank; write . for an empty cell")]
    MissingCell,
    #[error("face {number} is too high: there are at most {MAX_FACES} faces, numbered from 1")]
    FaceTooHigh { number: String },
    #[error("ragged row: its length is {found}, but should be {expected}")]
    RaggedRow { expected: usize, found: usize },
    #[error("the row has {found} columns, but at most {MAX_COLUMNS} fit")]
    TooManyColumns { found: usize },
    #[error("a second board begins here, but only one can be played")]
    SecondBoard,
    #[error("there are more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("face {face} has an odd number of tiles ({count}), so one could never be matched")]
    OddFace { face: Face, count: usize },
    #[error("the map has an odd number of tiles ({count}), so one could never be matched")]
    OddTiles { count: usize },
    #[error("some ice could never thaw, because it touches no tile that can go")]
    NeverThaws,
    #[error("stones keep a tile from reaching any other")]
    WalledIn,
    #[error("the map has locks, but no key to open them")]
    NoKey,
    #[error("a key can never be reached, because locks keep it from every tile that can go")]
    KeyOutOfReach,
    #[error("no deal was found that clears the map: obstacles always left some tiles without a partner")]
    NoDeal,
}

impl TextFault {
    /// Places the fault in a row, counted from 0.
    pub(in crate::rules::board) fn in_row(self, row: usize) -> TextError {
        TextError { line: Some(row + 1), fault: self }
    }
}

impl From<TextFault> for TextError {
    fn from(fault: TextFault) -> Self {
        Self { line: None, fault }
    }
}
