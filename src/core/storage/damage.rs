//! What is wrong with a stored file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::limited::ReadError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    pub fault: Fault,
}

/// `kept_as` is the name under which the bad file was kept. With `None`, the file stays as it is and is not written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(ReadError),
    Unwritable(ErrorKind),
    /// A newer release wrote the file.
    Newer,
    /// The file is a symbolic link that leads nowhere, perhaps only until a drive is back.
    BrokenLink,
    /// The path cannot be named in a file that must be UTF-8, such as an entry of the desktop's menu.
    PathNotUtf8,
    /// Nothing in the file could be used.
    Damaged {
        cause: Damage,
        kept_as: Option<PathBuf>,
    },
    /// The file was read, except for the parts in `lost`.
    Flawed {
        lost: Vec<Place>,
        kept_as: Option<PathBuf>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Unreadable(ReadError),
    #[error("the file is empty")]
    Empty,
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it is cut short")]
    CutShort,
    #[error("line {line} is not valid JSON")]
    NotJson { line: usize },
    /// The file is JSON, but not of the expected kind.
    #[error("it does not hold what the game writes there")]
    Foreign,
    /// The value under this key is missing or impossible, and the rest is of no use without it.
    #[error("its value `{0}` is wrong or missing")]
    Value(String),
}

/// A part of a file, as its keys and row numbers. It has no words, so it suits any language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place(String);

impl Place {
    pub fn of(key: &str) -> Place {
        Place::default().within(key)
    }

    pub fn within(&self, part: &str) -> Place {
        const LONGEST_PART: usize = 40;
        let part: String = part.chars().filter(|letter| !letter.is_control()).take(LONGEST_PART).collect();
        Place(if self.0.is_empty() { part } else { format!("{} › {part}", self.0) })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Problem {
    pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
        Problem { path: path.to_owned(), fault: Fault::Unwritable(error.kind()) }
    }

    /// Whether the bad file has been kept under another name, so that a new file may take its place.
    pub fn is_backed_up(&self) -> bool {
        matches!(self.fault, Fault::Damaged { kept_as: Some(_), .. } | Fault::Flawed { kept_as: Some(_), .. })
    }
}
