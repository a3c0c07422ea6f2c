//! What the player should be told about the sound.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// News from the sound threads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// There was something to play and nothing to play it on. Sent at most once.
    NoDevice,
    /// The file is now the music.
    Accepted(PathBuf),
    /// The previous music plays on, or the default if this file was the music until it broke.
    Refused { path: PathBuf, cause: Refusal },
}

/// Why a file cannot be the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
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

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.kind())
    }
}

/// The caller's callback, shared between threads.
#[derive(Clone)]
pub(super) struct Reporter(Arc<Mutex<dyn Fn(Report) + Send>>);

impl Reporter {
    pub fn new(callback: impl Fn(Report) + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(callback)))
    }

    pub fn send(&self, report: Report) {
        if let Ok(callback) = self.0.lock() {
            callback(report);
        }
    }
}
