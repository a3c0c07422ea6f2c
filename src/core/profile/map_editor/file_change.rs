//! Saves, renames or deletes one of the player's maps on the writer's thread.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use crate::events::Notice;
use crate::profile::own_maps::{name_of_map, rename};
use crate::rules::board::{MAX_TEXT_BYTES, with_new_rows};
use crate::storage::{Problem, Writer, read_limited, remove, write_bytes};

/// A change that the writer has been given.
pub(super) struct FileChange {
    /// The file of the drawing once the change has succeeded.
    pub new_file: Option<String>,
    /// The notice for the player once the change has succeeded.
    pub notice: Notice,
    pub result: Receiver<Result<(), Problem>>,
}

impl FileChange {
    /// Writes the rows to `path`, with the title and comments of the `source` that the drawing came from.
    pub fn save(
        file: String,
        path: PathBuf,
        source: Option<PathBuf>,
        rows: Vec<String>,
        writer: &Writer,
    ) -> FileChange {
        let result = writer.run_once(move || {
            let source = source.and_then(|source| read_limited(&source, MAX_TEXT_BYTES as u64).ok());
            write_bytes(&path, &with_new_rows(&source.unwrap_or_default(), &rows))
        });
        FileChange { notice: Notice::MapSaved(name_of_map(&file)), new_file: Some(file), result }
    }

    pub fn rename(file: String, from: PathBuf, to: PathBuf, writer: &Writer) -> FileChange {
        let result = writer.run_once(move || rename(&from, &to));
        FileChange { notice: Notice::MapRenamed(name_of_map(&file)), new_file: Some(file), result }
    }

    pub fn delete(file: &str, path: PathBuf, writer: &Writer) -> FileChange {
        let result = writer.run_once(move || remove(&path));
        FileChange { notice: Notice::MapDeleted(name_of_map(file)), new_file: None, result }
    }
}
