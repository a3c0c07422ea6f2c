//! These helpers list the contents of folders.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::fs;
use std::path::{Path, PathBuf};

/// Returns the entries of a folder, hidden ones too, in order of their names.
pub fn paths_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    paths_in(folder).iter().map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect()
}

/// Returns the files in a folder and in its subfolders, at any depth.
pub fn files_below(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    paths_in(folder).into_iter().flat_map(|path| if path.is_dir() { files_below(path) } else { vec![path] }).collect()
}
