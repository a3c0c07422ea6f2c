//! The file that holds the map editor's drawing. Every running copy of the game draws on the same one.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use crate::rules::editor::Draft;
use crate::storage::{self, Contents, Damage, Document, Place, Problem, Writer, read_limited, salvage};

/// The largest drawing takes less than a kilobyte.
const MAX_BYTES: u64 = 1 << 16;

pub(super) struct DraftFile {
    path: PathBuf,
    /// What the file held when it was last read, and when that had been written.
    last_read: (Draft, Option<SystemTime>),
    /// The drawings that have gone to the writer and have not been seen in the file yet, oldest first.
    /// If the file changes to anything else, another copy of the game has written it.
    sent: Vec<Draft>,
}

impl Document for Draft {
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Draft, Damage> {
        salvage(stored, lost)
    }
}

impl DraftFile {
    pub fn open(path: PathBuf, problems: &mut Vec<Problem>) -> (DraftFile, Draft) {
        let draft: Draft = storage::read(&path, problems).unwrap_or_default();
        let last_read = (draft.clone(), modified(&path));
        (DraftFile { path, last_read, sent: Vec::new() }, draft)
    }

    pub fn write(&mut self, draft: &Draft, writer: &Writer) {
        self.sent.push(draft.clone());
        writer.replace(self.path.clone(), Contents::of(draft));
    }

    /// The drawing that another copy of the game has stored since the last call, if there is one.
    pub fn changed_elsewhere(&mut self) -> Option<Draft> {
        let time = modified(&self.path);
        // A file that cannot be read is left to the writer, which keeps it aside and reports it.
        let stored: Draft = serde_json::from_slice(&read_limited(&self.path, MAX_BYTES).ok()?).ok()?;
        // A file that was replaced just now is judged at the next call.
        if time != modified(&self.path) || self.last_read == (stored.clone(), time) {
            return None;
        }
        self.last_read = (stored.clone(), time);
        if let Some(place) = self.sent.iter().position(|draft| *draft == stored) {
            self.sent.drain(..place);
            return None;
        }
        Some(stored)
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}
