//! Where each stored file lives.

use std::env;
use std::path::{Path, PathBuf};

const APPLICATION: &str = "lianliankan";

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The XDG folders, or `None` for a user with no home.
    pub fn of_user() -> Option<Folders> {
        Some(Folders::under(&dirs::config_dir()?, &dirs::data_dir()?))
    }

    pub fn under(config_home: &Path, data_home: &Path) -> Folders {
        Folders { config: config_home.join(APPLICATION), data: data_home.join(APPLICATION) }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub fn hall_of_fame(&self) -> PathBuf {
        self.data.join("hall-of-fame.json")
    }

    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub fn statistics(&self) -> PathBuf {
        self.data.join("statistics.json")
    }

    pub fn rooms(&self) -> PathBuf {
        self.data.join("rooms.json")
    }

    pub fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles.json")
    }

    /// What is drawn in the map editor.
    pub fn draft(&self) -> PathBuf {
        self.data.join("map-draft.json")
    }

    pub fn save(&self) -> PathBuf {
        self.data.join("save.json")
    }

    pub fn autosave(&self, mode: &str) -> PathBuf {
        self.autosaves().join(format!("{mode}.json"))
    }

    pub fn autosaves(&self) -> PathBuf {
        self.data.join("autosave")
    }

    /// The records of the boards that were played last.
    pub fn records(&self) -> PathBuf {
        self.data.join("records")
    }

    /// The records of the boards on which the best times were set.
    pub fn best_times(&self) -> PathBuf {
        self.data.join("best-times")
    }

    /// The folders that hold JSON documents.
    pub(super) fn document_folders(&self) -> [PathBuf; 5] {
        [self.config.clone(), self.data.clone(), self.autosaves(), self.records(), self.best_times()]
    }

    pub fn maps(&self) -> PathBuf {
        self.data.join("maps")
    }

    /// Translations that the player has mended, as Qt Linguist releases them.
    pub fn translations(&self) -> PathBuf {
        self.data.join("translations")
    }

    /// Scaled copies of the player's own tiles and background.
    pub fn pictures(&self) -> PathBuf {
        self.data.join("pictures")
    }
}

/// The XDG data folders that all programs share, the player's own first.
pub fn data_folders() -> Vec<PathBuf> {
    let shared = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
    let shared = shared.unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    dirs::data_dir().into_iter().chain(env::split_paths(&shared)).filter(|folder| folder.is_absolute()).collect()
}
