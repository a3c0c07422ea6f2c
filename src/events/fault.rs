//! Why a file that the player chose is refused.

use std::io;

use crate::rules::board::TextError;
use crate::storage::ReadError;

/// Why a board, map or picture cannot be used.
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

/// Why a file cannot be the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicFault {
    /// It is missing, forbidden or on a failing disk.
    Unreadable(io::ErrorKind),
    Folder,
    /// It has no bytes.
    Empty,
    /// It is not a regular file in a format that can be decoded.
    Unsupported,
    /// It is a sound file with no samples, or too few to loop.
    NoSound,
}

impl From<io::Error> for MusicFault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}
