//! Reads a file that a player named, without trusting its kind or its size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(io::ErrorKind),
    #[error("not an ordinary file")]
    NotAFile,
    #[error("larger than {} MiB", limit >> 20)]
    TooLarge { limit: u64 },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error.kind())
    }
}

pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    open_limited(path, limit)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn open_limited(path: &Path, limit: u64) -> Result<File, ReadError> {
    // The kind is checked before opening, because opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    }
    if metadata.len() > limit {
        return Err(ReadError::TooLarge { limit });
    }
    Ok(File::open(path)?)
}
