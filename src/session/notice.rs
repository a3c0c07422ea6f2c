//! What the player is told, before it is put into words.

use std::path::PathBuf;

use super::own_files::FileFault;
use crate::audio;
use crate::game::{Luck, Mode, Outlook, Refusal};
use crate::store::Problem;
use crate::tiles::Pair;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Matched { pairs_left: usize },
    Mismatched,
    Blocked,
    HintAt(Pair),
    Shuffled,
    Undone,
    Redone,

    Lucky(Luck),
    HintIsUnproved,
    HintOnLostBoard,
    ShuffledAtDeadEnd,
    Rewound { matches: usize, to: Outlook },
    Refused(Refusal),
    Saved,
    Loaded,
    CodeCopied(String),
    KeptForNextGame(Mode),
    NoSoundDevice,
    MusicChanged(PathBuf),
    TilesImported { used: usize, duplicates: usize, unreadable: usize },

    Stored(Problem),
    NothingSaved,
    NoChineseFont,
    MusicRefused { path: PathBuf, cause: audio::Refusal },
    FileRefused { path: PathBuf, fault: FileFault },
}

impl Notice {
    /// The board already shows it, so only a screen reader needs the words.
    pub fn is_only_spoken(&self) -> bool {
        use Notice::{Blocked, HintAt, Matched, Mismatched, Redone, Shuffled, Undone};
        matches!(self, Matched { .. } | Mismatched | Blocked | HintAt(_) | Shuffled | Undone | Redone)
    }

    /// Whether this success makes an older problem a thing of the past.
    pub fn settles(&self, problem: &Notice) -> bool {
        use Notice::{FileRefused, MusicChanged, MusicRefused, NothingSaved, Saved, TilesImported};
        matches!(
            (self, problem),
            (MusicChanged(_), MusicRefused { .. }) | (TilesImported { .. }, FileRefused { .. }) | (Saved, NothingSaved)
        )
    }

    /// It stays on screen until the player closes it.
    pub fn is_problem(&self) -> bool {
        use Notice::{FileRefused, MusicRefused, NoChineseFont, NothingSaved, Stored};
        matches!(self, Stored(_) | NothingSaved | NoChineseFont | MusicRefused { .. } | FileRefused { .. })
    }
}
