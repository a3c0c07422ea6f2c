//! The player's own maps and boards.

use std::path::{Path, PathBuf};

use crate::events::FileFault;
use crate::rules::board::{Drawing, MAX_TEXT_BYTES, Shape};
use crate::storage::{files_in, read_limited};

pub fn own_maps(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, &["txt"]).unwrap_or_default()
}

/// By the name that the window shows, which loses whatever is not UTF-8.
pub fn own_map_named(folder: &Path, name: &Path) -> PathBuf {
    let is_it = |path: &PathBuf| path.file_name().is_some_and(|own| own.to_string_lossy() == name.to_string_lossy());
    own_maps(folder).into_iter().find(is_it).unwrap_or_else(|| folder.join(name))
}

pub fn read_map(path: &Path) -> Result<Shape, FileFault> {
    Ok(Shape::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?)
}

pub fn read_drawing(path: &Path) -> Result<Drawing, FileFault> {
    match Drawing::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)? {
        Drawing::Board(board) if board.is_cleared() => Err(FileFault::EmptyBoard),
        drawing => Ok(drawing),
    }
}
