//! Reads one versioned JSON file warily. What cannot be used is kept under another name.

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

pub trait Document: Clone + Serialize + Send + 'static {
    /// Rises when an older release could no longer read the file whole.
    const VERSION: u64 = 1;

    /// Turns the file's object into a value that the game can trust, and lists the parts that it leaves out.
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<Self, Damage>;
}

/// `None` if there is no such file, or it is of no use.
pub fn read<T: Document>(path: &Path, problems: &mut Vec<Problem>) -> Option<T> {
    let stored = read_object(path, T::VERSION).map_err(|problem| problems.push(problem)).ok()??;
    parse(path, stored, T::parse, problems)
}

/// As [`read`], but only a look: a file that is of no use is neither reported nor set aside.
pub fn peek<T: Document>(path: &Path) -> Option<T> {
    T::parse(peek_object(path, T::VERSION)?, &mut Vec::new()).ok()
}

/// As [`read_object`], but only a look.
pub(super) fn peek_object(path: &Path, newest: u64) -> Option<Value> {
    let bytes = read_limited(path, MAX_BYTES).ok()?;
    let mut stored: Value = serde_json::from_str(&UTF_8.decode(&bytes).0).ok()?;
    tidy_keys(&mut stored);
    let version = stored.as_object_mut()?.remove("version");
    let is_newer = version.as_ref().and_then(Value::as_u64) > Some(newest);
    if is_newer { None } else { Some(stored) }
}

pub(super) fn parse<T>(
    path: &Path,
    stored: Value,
    parse: impl FnOnce(Value, &mut Vec<Place>) -> Result<T, Damage>,
    problems: &mut Vec<Problem>,
) -> Option<T> {
    let (keys, mut lost) = (Vec::from_iter(stored.as_object()?.keys().map(|key| Place::of(key))), Vec::new());
    let document = parse(stored, &mut lost).map_err(|cause| problems.push(set_aside(path, cause))).ok()?;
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

/// The file's object without its version, which is at most `newest`.
pub(super) fn read_object(path: &Path, newest: u64) -> Result<Option<Value>, Problem> {
    let problem = |fault| Problem { path: path.to_owned(), fault };
    let bytes = match read_limited(path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(ReadError::Io(_)) if path.is_symlink() && !path.exists() => return Err(problem(Fault::BrokenLink)),
        Err(ReadError::Io(ErrorKind::NotFound | ErrorKind::NotADirectory)) => return Ok(None),
        Err(error @ ReadError::Io(_)) => return Err(problem(Fault::Unreadable(error))),
        Err(error) => return Err(set_aside(path, Damage::Unreadable(error))),
    };
    // Editors add byte-order marks, and some save UTF-16.
    let (text, _, malformed) = UTF_8.decode(&bytes);
    let mut json = serde_json::from_str::<Value>(&text);
    json.iter_mut().for_each(tidy_keys);
    let version = json.as_mut().ok().and_then(|json| json.as_object_mut()?.remove("version"));
    let cause = match json {
        _ if version.as_ref().and_then(Value::as_u64) > Some(newest) => return Err(problem(Fault::Newer)),
        _ if text.trim().is_empty() => Damage::Empty,
        _ if malformed => Damage::NotText,
        Err(error) if error.is_eof() => Damage::CutShort,
        Err(error) => Damage::NotJson { line: error.line() },
        Ok(_) if version.is_some_and(|version| !version.is_u64()) => Damage::Value("version".into()),
        Ok(object @ Value::Object(_)) => return Ok(Some(object)),
        Ok(_) => Damage::Foreign,
    };
    Err(set_aside(path, cause))
}

/// As [`read_object`], for a file that is about to be replaced. It fails if that would destroy something.
pub(super) fn make_room(path: &Path, newest: u64, problems: &mut Vec<Problem>) -> Result<Option<Value>, Problem> {
    read_object(path, newest).or_else(|problem| {
        if !problem.left_room() {
            return Err(problem);
        }
        problems.push(problem);
        Ok(None)
    })
}

/// A link is the player's own arrangement, so it stays where it is.
fn set_aside(path: &Path, cause: Damage) -> Problem {
    let kept_as = match path.is_symlink() {
        true => copy_aside(path).and(None),
        false => spare_names(path).find(|name| !name.exists()).filter(|name| fs::rename(path, name).is_ok()),
    };
    Problem { path: path.to_owned(), fault: Fault::Damaged { cause, kept_as } }
}

/// The same contents are copied only once.
fn copy_aside(path: &Path) -> Option<PathBuf> {
    let bytes = read_limited(path, MAX_BYTES).ok()?;
    let name = spare_names(path).find(|name| !name.exists() || read_limited(name, MAX_BYTES).as_ref() == Ok(&bytes))?;
    let is_kept = name.exists() || fs::copy(path, &name).inspect_err(|_| drop(fs::remove_file(&name))).is_ok();
    is_kept.then_some(name)
}

fn spare_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| path.with_extension(format!("damaged-{number}.json")))
}
