//! The player's own maps: text files in one folder, each named after its map.

use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use percent_encoding::{percent_decode_str, percent_encode_byte};

use super::names::clean_name;
use crate::storage::{Problem, files_in};

const EXTENSION: &str = "txt";

pub fn own_maps(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, &[EXTENSION]).unwrap_or_default()
}

/// Finds a map's path from the file name that the window knows, which has lost any bytes that are not UTF-8.
pub fn own_map_named(folder: &Path, name: &Path) -> PathBuf {
    let path = folder.join(name.file_name().unwrap_or_default());
    // The folder may hold thousands of maps, so it is listed only for a name that has lost something.
    let Some(lossy_name) = name.to_str().filter(|name| name.contains(char::REPLACEMENT_CHARACTER)) else {
        return path;
    };
    let is_it = |entry: &DirEntry| entry.file_name().to_string_lossy() == lossy_name;
    let entry = fs::read_dir(folder).ok().and_then(|entries| entries.flatten().find(is_it));
    entry.map_or(path, |entry| entry.path())
}

/// Returns the file name for a map, escaped so that it is neither a path nor hidden, or `None` for an empty name.
pub fn file_for_map(name: &str) -> Option<String> {
    let name = Some(clean_name(name)).filter(|name| !name.is_empty())?;
    let escaped = name.char_indices().map(|(place, letter)| match letter {
        '/' | '%' => percent_encode_byte(letter as u8).to_owned(),
        '.' if place == 0 => percent_encode_byte(b'.').to_owned(),
        _ => letter.to_string(),
    });
    Some(format!("{}.{EXTENSION}", escaped.collect::<String>()))
}

pub fn name_of_map(file: &str) -> String {
    percent_decode_str(file.rsplit_once('.').map_or(file, |(name, _)| name)).decode_utf8_lossy().into_owned()
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), Problem> {
    fs::rename(from, to).map_err(|error| Problem::unwritable(to, &error))
}
