//! What is wrong with a stored file.

use serde_json::error::Category;

use super::limited::ReadError;

const MAX_DETAIL_BYTES: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Unreadable(ReadError),
    #[error("the file is empty")]
    Empty,
    #[error("the text is not UTF-8")]
    NotText,
    #[error("the file is cut short")]
    CutShort,
    #[error("line {line} is not JSON")]
    NotJson { line: usize },
    /// It is JSON, but not what the game wrote. The text names the key or the place.
    #[error("{0}")]
    Content(String),
}

impl Damage {
    pub fn content(detail: impl ToString) -> Damage {
        let mut detail = detail.to_string();
        // The parser quotes what it did not expect, and that may be the whole file.
        if let Some((end, _)) = detail.char_indices().find(|&(index, _)| index >= MAX_DETAIL_BYTES) {
            detail.replace_range(end.., "…");
        }
        Damage::Content(detail)
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Damage {
        match error.classify() {
            Category::Eof => Damage::CutShort,
            Category::Syntax => Damage::NotJson { line: error.line() },
            Category::Data | Category::Io => Damage::content(error),
        }
    }
}
