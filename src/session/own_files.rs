//! The player's own maps and boards.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::store::{ReadError, read_limited};
use crate::tiles::{Board, MAX_TEXT_BYTES, Shape, TextError};

/// Why a file that the player chose cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the board has no tiles")]
    EmptyBoard,
    #[error("not a picture that can be read")]
    NotAPicture,
    #[error("Qt's {0} image plugin is missing")]
    NoPlugin(&'static str),
    #[error("the picture has more than {megapixels} megapixels")]
    TooManyPixels { megapixels: u32 },
    #[error("the folder has no pictures")]
    NoPictures,
}

/// In any letter case.
pub fn has_extension(path: &Path, extensions: &[impl AsRef<OsStr>]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}

pub fn own_maps(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut maps: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| has_extension(path, &["txt"])).collect();
    maps.sort();
    maps
}

pub fn read_map(path: &Path) -> Result<Shape, FileFault> {
    Ok(Shape::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?)
}

pub fn read_board(path: &Path) -> Result<Board, FileFault> {
    let board = Board::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?;
    if board.is_cleared() { Err(FileFault::EmptyBoard) } else { Ok(board) }
}
