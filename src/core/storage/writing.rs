//! Replaces a file atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::damage::Problem;
use super::listing::list;
use super::reading::Document;

/// A draft is the temporary file that is written first, and then renamed over the real one.
const DRAFT_PREFIX: &str = ".draft-";
/// A younger draft may be one that another running copy is still writing.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// A document of any type, ready to be written.
#[derive(Clone, Debug, Serialize)]
pub struct Contents<T = Value> {
    pub(super) version: u64,
    #[serde(flatten)]
    pub(super) document: T,
}

impl Contents {
    pub fn of<T: Document>(document: &T) -> Contents {
        Contents { version: T::VERSION, document: json!(document) }
    }

    pub(super) fn write(&self, path: &Path) -> Result<(), Problem> {
        write_json(path, serde_json::to_vec(self))
    }
}

/// Writes a document with indentation, for people to read and edit.
pub(super) fn write_indented<T: Document>(path: &Path, document: &T) -> Result<(), Problem> {
    write_json(path, serde_json::to_vec_pretty(&Contents { version: T::VERSION, document }))
}

fn write_json(path: &Path, json: serde_json::Result<Vec<u8>>) -> Result<(), Problem> {
    let mut json = json.map_err(|error| Problem::unwritable(path, &error.into()))?;
    json.push(b'\n');
    write_bytes(path, &json)
}

/// Replaces the file, or leaves the old one whole. A link stays a link, and the file keeps its mode.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = create_folder_of(&target)?;
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        draft.write_all(bytes)?;
        // Some file systems have no modes, and some cannot sync a folder. The file is written all the same.
        fs::metadata(&target).and_then(|old| draft.as_file().set_permissions(old.permissions())).ok();
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    };
    replace().map_err(|error| Problem::unwritable(path, &error))
}

pub fn remove(path: &Path) -> Result<(), Problem> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Problem::unwritable(path, &error)),
        _ => Ok(()),
    }
}

/// Removes the drafts that a killed program left in `folder`.
pub(super) fn remove_abandoned_drafts(folder: &Path) {
    for entry in list(folder).unwrap_or_default() {
        let age = || entry.path.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.name().starts_with(DRAFT_PREFIX) && age() > Some(ABANDONED_AFTER) {
            fs::remove_file(&entry.path).ok();
        }
    }
}

/// Locks the folder of `path` against other running copies of the game, until the result is dropped.
pub(super) fn lock_folder_of(path: &Path) -> Result<File, Problem> {
    let folder = create_folder_of(path).and_then(File::open).map_err(|error| Problem::unwritable(path, &error))?;
    // Some network file systems have no locks. Writing unlocked is better than never writing.
    folder.lock().ok();
    Ok(folder)
}

fn create_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder).map(|()| folder)
}
