//! What the player should be told about the sound.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::events::MusicFault;

/// News from the sound threads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// There was something to play and nothing to play it on. Sent at most once.
    NoDevice,
    /// The file is now the music.
    Accepted(PathBuf),
    /// The previous music plays on, or the default if this file was the music until it broke.
    Refused { path: PathBuf, cause: MusicFault },
}

impl Report {
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Report::NoDevice => None,
            Report::Accepted(path) | Report::Refused { path, .. } => Some(path),
        }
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
