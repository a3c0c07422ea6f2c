//! Reads a map or a board that the player has written.

use std::path::Path;

use crate::events::FileFault;
use crate::rules::board::{Drawing, MAX_TEXT_BYTES, Shape, Sketch};
use crate::storage::read_limited;

pub fn read_map(path: &Path) -> Result<Shape, FileFault> {
    Ok(Shape::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?)
}

pub fn read_sketch(path: &Path) -> Result<Sketch, FileFault> {
    Ok(Sketch::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)?)
}

pub fn read_drawing(path: &Path) -> Result<Drawing, FileFault> {
    match Drawing::parse(&read_limited(path, MAX_TEXT_BYTES as u64)?)? {
        Drawing::Board(board) if board.is_cleared() => Err(FileFault::EmptyBoard),
        drawing => Ok(drawing),
    }
}
