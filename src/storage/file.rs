//! One versioned JSON file: reading it warily and replacing it atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::damage::Damage;
use super::limited::{ReadError, read_limited};
use super::listing::list;

/// The longest game on the largest board takes under 1 MiB.
const MAX_BYTES: u64 = 4 << 20;
const DRAFT_PREFIX: &str = ".draft-";
/// A younger draft may be one that another running copy is still writing.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

pub trait Document: Clone + Serialize + Send + 'static {
    /// Rises when an older release could no longer read the file whole.
    const VERSION: u64 = 1;
    /// Whether the file is laid out for people to read and edit.
    const INDENTED: bool = true;

    /// Turns the file's text into a value that the game can trust, or says what is wrong with it.
    fn parse(json: &str) -> Result<Self, Damage>;
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Damage> {
    Ok(serde_json::from_str(json)?)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(ReadError),
    Unwritable(ErrorKind),
    Newer,
    /// `kept_as` is `None` if the file could not be renamed, and so stays where it is.
    Damaged {
        cause: Damage,
        kept_as: Option<PathBuf>,
    },
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    document: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: Option<u64>,
}

/// Reads a document; `None` if there is no such file. A damaged file is set aside under another name.
pub fn read<T: Document>(path: &Path) -> Result<Option<T>, Problem> {
    read_checked(path, Ok)
}

/// As [`read`], where `check` may still find the document damaged, and say why.
pub fn read_checked<T: Document>(
    path: &Path,
    check: impl FnOnce(T) -> Result<T, Damage>,
) -> Result<Option<T>, Problem> {
    let Some(json) = read_current_version::<T>(path)? else { return Ok(None) };
    T::parse(&json).and_then(check).map(Some).map_err(|cause| set_aside(path, cause))
}

/// Fails if the file at `path` is one that must not be replaced: newer, unreadable or not yet set aside.
pub(super) fn check_replaceable<T: Document>(path: &Path) -> Result<(), Problem> {
    read_current_version::<T>(path).map(drop)
}

fn read_current_version<T: Document>(path: &Path) -> Result<Option<String>, Problem> {
    let problem = |fault| Problem { path: path.to_owned(), fault };
    let bytes = match read_limited(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(ReadError::Io(ErrorKind::NotFound | ErrorKind::NotADirectory)) => return Ok(None),
        Err(error @ ReadError::Io(_)) => return Err(problem(Fault::Unreadable(error))),
        Err(error) => return Err(set_aside(path, Damage::Unreadable(error))),
    };
    // Editors add byte-order marks, and some save UTF-16.
    let (json, _, malformed) = UTF_8.decode(&bytes);
    match serde_json::from_str::<Header>(&json) {
        Ok(Header { version: Some(version) }) if version > T::VERSION => Err(problem(Fault::Newer)),
        _ if json.trim().is_empty() => Err(set_aside(path, Damage::Empty)),
        _ if malformed => Err(set_aside(path, Damage::NotText)),
        Ok(_) => Ok(Some(json.into_owned())),
        Err(error) => Err(set_aside(path, error.into())),
    }
}

fn set_aside(path: &Path, cause: Damage) -> Problem {
    let unused = (1..).map(|n| path.with_extension(format!("damaged-{n}.json"))).find(|name| !name.exists());
    let kept_as = unused.filter(|name| fs::rename(path, name).is_ok());
    Problem { path: path.to_owned(), fault: Fault::Damaged { cause, kept_as } }
}

pub(super) fn write<T: Document>(path: &Path, document: &T) -> Result<(), Problem> {
    let versioned = Versioned { version: T::VERSION, document };
    let json = if T::INDENTED { serde_json::to_vec_pretty(&versioned) } else { serde_json::to_vec(&versioned) };
    let mut json = json.map_err(|error| Problem::unwritable(path, &error.into()))?;
    json.push(b'\n');
    write_bytes(path, &json)
}

/// Replaces the file, or leaves the old one whole.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        // A file that the player has linked from elsewhere stays a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = create_folder_of(&target)?;
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        File::open(folder)?.sync_all()
    };
    replace().map_err(|error| Problem::unwritable(path, &error))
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

/// Holds off other running copies of the game from the folder of `path`, until the result is dropped.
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

impl Problem {
    pub(super) fn unwritable(path: &Path, error: &io::Error) -> Problem {
        Problem { path: path.to_owned(), fault: Fault::Unwritable(error.kind()) }
    }

    /// Whether the damaged file is out of the way, so that a new one may take its place.
    pub(super) fn left_room(&self) -> bool {
        matches!(self.fault, Fault::Damaged { kept_as: Some(_), .. })
    }
}
