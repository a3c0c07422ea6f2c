//! Reads one versioned JSON file without trusting it. A file that cannot be used is kept under another name.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use serde::Serialize;
use serde_json::Value;

use super::damage::{Damage, Fault, Place, Problem};
use super::limited::{ReadError, read_limited};
use super::salvage::tidy_keys;

/// The longest game on the largest board takes under 1 MiB.
const MAX_BYTES: u64 = 4 << 20;

/// A value that is stored as one JSON file.
pub trait Document: Clone + Serialize + Send + 'static {
    /// The format's version, which rises when an older release could no longer read the whole file.
    const VERSION: u64 = 1;

    /// Turns the file's object into a value that the game can trust, and lists the parts that it leaves out.
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Self, Damage>;
}

/// Reads a document. Returns `None` if there is no such file, or it cannot be used.
pub fn read<T: Document>(path: &Path, problems: &mut Vec<Problem>) -> Option<T> {
    let stored = read_object_or_report(path, T::VERSION, problems)?;
    parse(path, stored, T::parse, problems)
}

/// Like [`read`], but a file that cannot be used is neither reported nor set aside.
pub fn peek<T: Document>(path: &Path) -> Option<T> {
    T::parse(peek_object(path, T::VERSION)?, &mut Vec::new()).ok()
}

/// Like [`read_object`], but a file that cannot be used is neither reported nor set aside.
pub(super) fn peek_object(path: &Path, newest: u64) -> Option<Value> {
    let bytes = read_limited(path, MAX_BYTES).ok()?;
    let mut stored: Value = serde_json::from_str(&UTF_8.decode(&bytes).0).ok()?;
    tidy_keys(&mut stored);
    let version = stored.as_object_mut()?.remove("version");
    let is_newer = version.as_ref().and_then(Value::as_u64) > Some(newest);
    if is_newer { None } else { Some(stored) }
}

/// Parses the object of the file at `path`. A damaged file is set aside, and a flawed one is copied aside.
pub(super) fn parse<T>(
    path: &Path,
    stored: Value,
    parse: impl FnOnce(Value, &mut Vec<Place>) -> Result<T, Damage>,
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let keys: Vec<Place> = stored.as_object()?.keys().map(|key| Place::of(key)).collect();
    let mut lost = Vec::new();
    let document = match parse(stored, &mut lost) {
        Ok(document) => document,
        Err(cause) => {
            problems.push(set_aside(path, cause));
            return None;
        }
    };
    // A link to some other program's file must not be written through.
    if path.is_symlink() && !keys.is_empty() && keys == lost {
        problems.push(set_aside(path, Damage::Foreign));
        return None;
    }
    if !lost.is_empty() {
        problems.push(Problem { path: path.to_owned(), fault: Fault::Flawed { lost, kept_as: copy_aside(path) } });
    }
    Some(document)
}

/// Reads a file that is not the game's to mend, of a version up to `newest`. The file is left as it is.
pub fn inspect<T>(path: &Path, newest: u64, parse: impl FnOnce(Value) -> Result<T, Damage>) -> Result<T, Fault> {
    let missing = Fault::Unreadable(ReadError::Io(ErrorKind::NotFound));
    parse(load_object(path, newest)?.ok_or(missing)?).map_err(damaged)
}

fn damaged(cause: Damage) -> Fault {
    Fault::Damaged { cause, kept_as: None }
}

/// Like [`load_object`], but a damaged file is set aside.
pub(super) fn read_object(path: &Path, newest: u64) -> Result<Option<Value>, Problem> {
    load_object(path, newest).map_err(|fault| match fault {
        Fault::Damaged { cause, .. } => set_aside(path, cause),
        fault => Problem { path: path.to_owned(), fault },
    })
}

/// Reads the file's object and takes its version out. A version above `newest` is an error.
fn load_object(path: &Path, newest: u64) -> Result<Option<Value>, Fault> {
    let bytes = match read_limited(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(ReadError::Io(_)) if path.is_symlink() && !path.exists() => return Err(Fault::BrokenLink),
        Err(ReadError::Io(ErrorKind::NotFound | ErrorKind::NotADirectory)) => return Ok(None),
        Err(error @ ReadError::Io(_)) => return Err(Fault::Unreadable(error)),
        Err(error) => return Err(damaged(Damage::Unreadable(error))),
    };
    // Editors add byte-order marks, and some save UTF-16.
    let (text, _, malformed) = UTF_8.decode(&bytes);
    let mut json = serde_json::from_str::<Value>(&text);
    if let Ok(json) = &mut json {
        tidy_keys(json);
    }
    let version = json.as_mut().ok().and_then(|json| json.as_object_mut()?.remove("version"));
    let cause = match json {
        _ if version.as_ref().and_then(Value::as_u64) > Some(newest) => return Err(Fault::Newer),
        _ if text.trim().is_empty() => Damage::Empty,
        _ if malformed => Damage::NotText,
        Err(error) if error.is_eof() => Damage::CutShort,
        Err(error) => Damage::NotJson { line: error.line() },
        Ok(_) if version.is_some_and(|version| !version.is_u64()) => Damage::Value("version".into()),
        Ok(object @ Value::Object(_)) => return Ok(Some(object)),
        Ok(_) => Damage::Foreign,
    };
    Err(damaged(cause))
}

/// Like [`read_object`], but adds a failure to `problems`.
pub(super) fn read_object_or_report(path: &Path, newest: u64, problems: &mut Vec<Problem>) -> Option<Value> {
    match read_object(path, newest) {
        Ok(stored) => stored,
        Err(problem) => {
            problems.push(problem);
            None
        }
    }
}

/// Like [`read_object`], for a file that is about to be replaced. Fails if replacing it would destroy something.
pub(super) fn read_before_replacing(
    path: &Path,
    newest: u64,
    problems: &mut Vec<Problem>,
) -> Result<Option<Value>, Problem> {
    match read_object(path, newest) {
        Err(problem) if problem.is_backed_up() => {
            problems.push(problem);
            Ok(None)
        }
        result => result,
    }
}

/// Renames a damaged file. A symbolic link is the player's own arrangement, so it is only copied and never replaced.
fn set_aside(path: &Path, cause: Damage) -> Problem {
    let mut kept_as = None;
    if path.is_symlink() {
        copy_aside(path);
    } else if let Some(name) = spare_names(path).find(|name| !name.exists())
        && fs::rename(path, &name).is_ok()
    {
        kept_as = Some(name);
    }
    Problem { path: path.to_owned(), fault: Fault::Damaged { cause, kept_as } }
}

/// Copies a file to a spare name, and returns that name. The same contents are copied only once.
fn copy_aside(path: &Path) -> Option<PathBuf> {
    let bytes = read_limited(path, MAX_BYTES).ok()?;
    let name = spare_names(path).find(|name| !name.exists() || read_limited(name, MAX_BYTES).as_ref() == Ok(&bytes))?;
    if !name.exists() && fs::copy(path, &name).is_err() {
        fs::remove_file(&name).ok();
        return None;
    }
    Some(name)
}

fn spare_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| path.with_extension(format!("damaged-{number}.json")))
}
