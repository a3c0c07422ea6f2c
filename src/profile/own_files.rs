//! The player's own maps and boards.

use std::path::{Path, PathBuf};

use crate::events::FileFault;
use crate::rules::board::{Board, MAX_TEXT_BYTES, Shape};
use crate::storage::{files_in, read_limited};

pub fn own_maps(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, &["txt"]).unwrap_or_default()
}

pub fn read_map(path: &Path) -> Result<Shape, FileFault> {
    Ok(Shape::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?)
}

pub fn read_board(path: &Path) -> Result<Board, FileFault> {
    let board = Board::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?;
    if board.is_cleared() { Err(FileFault::EmptyBoard) } else { Ok(board) }
}
