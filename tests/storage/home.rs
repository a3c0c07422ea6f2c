//! `Home` gives one test a player's folders. The other helpers write and read the files in them.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::fs;
use std::path::{Path, PathBuf};

use lianliankan_core::storage::{Document, Folders, Problem, read};
use serde_json::Value;
use tempfile::TempDir;

pub struct Home {
    root: TempDir,
    pub folders: Folders,
}

/// This guard keeps a file in a folder's place until it is dropped. Unlike a file mode,
/// that stops root from writing too.
pub struct Blocked {
    folder: PathBuf,
    aside: PathBuf,
}

impl Home {
    pub fn new() -> Home {
        let root = TempDir::new().unwrap();
        Home { folders: Folders::under(&root.path().join("config"), &root.path().join("data")), root }
    }

    /// Makes a home with a copy of the files that the first release wrote.
    pub fn of_first_release() -> Home {
        let home = Home::new();
        for (name, path) in home.stored_files() {
            put(&path, sample(&name));
        }
        home
    }

    /// Returns the sample's name and the path of each file that the first release stored.
    /// Newer kinds of file are left out.
    pub fn stored_files(&self) -> Vec<(String, PathBuf)> {
        let folders = &self.folders;
        let named = [folders.settings(), folders.hall_of_fame(), folders.progress(), folders.save()]
            .map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), path));
        let autosaves = ["classic", "arcade", "journey", "free", "daily", "five-snake"]
            .map(|mode| (format!("autosave/{mode}.json"), folders.autosave(mode)));
        named.into_iter().chain(autosaves).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn block_folder_of(&self, file: &Path) -> Blocked {
        let folder = file.parent().unwrap().to_owned();
        let aside = folder.with_extension("aside");
        fs::create_dir_all(&folder).unwrap();
        fs::rename(&folder, &aside).unwrap();
        fs::write(&folder, "").unwrap();
        Blocked { folder, aside }
    }
}

impl Drop for Blocked {
    fn drop(&mut self) {
        fs::remove_file(&self.folder).unwrap();
        fs::rename(&self.aside, &self.folder).unwrap();
    }
}

/// Returns the text of a file that the first release wrote.
pub fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("PROJECT_ROOT")).join("tests/data/stored/v1").join(name)).unwrap()
}

pub fn put(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn json_in(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn files_beside(path: &Path) -> Vec<String> {
    crate::folders::names_in(path.parent().unwrap())
}

/// Parses a file's text, and asserts that no part of it is lost.
#[track_caller]
pub fn parsed<T: Document>(text: &str) -> T {
    let mut file: Value = serde_json::from_str(text).unwrap();
    let mut lost = Vec::new();
    file.as_object_mut().unwrap().remove("version");
    let document = T::parse(file, &mut lost).unwrap();
    assert_eq!(lost, []);
    document
}

/// Reads a file, and returns its problem as an error if it has one.
pub fn read_whole<T: Document>(path: &Path) -> Result<Option<T>, Problem> {
    let mut problems = Vec::new();
    let document = read(path, &mut problems);
    match problems.pop() {
        Some(problem) => Err(problem),
        None => Ok(document),
    }
}
