//! What the player is told besides the events of play, before it is put into words.

use std::path::PathBuf;

use super::fault::{FileFault, Unplayable};
use crate::rules::board::TextError;
use crate::storage::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Saved,
    Loaded,
    /// The game on show has been taken over as another running copy left it.
    PlayedElsewhere,
    /// Another running copy has played the game to its end, so this one has let go of it.
    EndedElsewhere,
    /// The Daily that has begun adds nothing to the streak, because the date has gone back.
    DailyIsLate,
    /// A file has been written after an earlier write had failed.
    Written(PathBuf),
    CodeCopied(String),
    ResultCopied,
    /// The editor's drawing has been taken over as another running copy left it.
    DrawnElsewhere,
    MapCopied,
    MapSaved(String),
    MapRenamed(String),
    MapDeleted(String),
    KeptForNextClassic,
    /// The download has added itself to the desktop's menu.
    AddedToMenu,
    RemovedFromMenu,
    NoSoundDevice,
    MusicChanged {
        /// The first of the chosen files and folders.
        path: PathBuf,
        tracks: usize,
    },
    TilesImported {
        used: usize,
        duplicates: usize,
        unreadable: usize,
        left_over: usize,
    },

    Stored(Problem),
    NothingSaved,
    /// The clipboard holds no map, for this reason.
    NotAMap(TextError),
    MapNameTaken(String),
    /// No font is installed for the language that has this name in English.
    NoFont(String),
    MusicRefused(Unplayable),
    FileRefused {
        path: PathBuf,
        fault: FileFault,
    },
}

impl Notice {
    /// Whether this notice makes an older problem obsolete.
    pub fn settles(&self, problem: &Notice) -> bool {
        use Notice::{FileRefused, MusicChanged, MusicRefused, NothingSaved, Saved, Stored, TilesImported, Written};
        match (self, problem) {
            (MusicChanged { .. } | MusicRefused(_), MusicRefused(_)) => true,
            (TilesImported { .. }, FileRefused { .. }) => true,
            (Saved, NothingSaved) => true,
            (Written(path), Stored(problem)) => problem.path == *path && !problem.is_backed_up(),
            _ => false,
        }
    }

    /// Whether the notice is a problem, which stays on screen until the player closes it.
    pub fn is_problem(&self) -> bool {
        use Notice::{FileRefused, MapNameTaken, MusicRefused, NoFont, NotAMap, NothingSaved, Stored};
        matches!(
            self,
            Stored(_) | NothingSaved | NotAMap(_) | MapNameTaken(_) | NoFont(_) | MusicRefused(_) | FileRefused { .. }
        )
    }
}
