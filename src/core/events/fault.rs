//! Why a file that the player chose is refused.

use std::io;
use std::path::{Path, PathBuf};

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
    #[error("{format} pictures need the program {program}")]
    NoConverter { format: &'static str, program: &'static str },
    #[error("this {0} picture cannot be read here")]
    UnreadableFormat(&'static str),
    #[error("the picture shows nothing")]
    BlankPicture,
    #[error("the picture has more than {megapixels} megapixels")]
    TooManyPixels { megapixels: u32 },
    #[error("the folder has no pictures")]
    NoPictures,
}

/// Why a track, folder or playlist cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicFault {
    Unreadable(ReadError),
    /// The file has no bytes.
    Empty,
    /// The file is in a format of sound, but no decoder can read it.
    Damaged,
    /// Neither the game nor ffmpeg knows the file's format.
    UnknownFormat,
    /// A shop has encrypted the file.
    Locked,
    NotMusic(FileKind),
    SilentVideo,
    /// The track began to play, and is damaged further on.
    BrokeOff,
    /// The file has no samples, or too few to loop.
    NoSound,
    NeedsFfmpeg,
    NeedsSoundFont,
    /// The entry is not a local file, but an address such as a radio station's.
    NotLocal,
    /// Letters of the file's name were lost when the playlist was saved.
    Garbled,
    NoTracks,
    TooManyTracks {
        limit: usize,
    },
    /// So many files were chosen one by one that the settings could not hold their names.
    TooManyToRemember,
}

/// What a file that was taken for music has turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Picture,
    WebPage,
    Text,
    Document,
    Archive,
    Program,
}

impl From<ReadError> for MusicFault {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl From<io::Error> for MusicFault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

/// One message for all that could not be played: one case, and how many others there were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayable {
    pub path: PathBuf,
    pub cause: MusicFault,
    pub others: usize,
}

impl Unplayable {
    pub fn alone(path: &Path, cause: MusicFault) -> Unplayable {
        Unplayable { path: path.to_owned(), cause, others: 0 }
    }
}
