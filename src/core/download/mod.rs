//! The download: a folder that holds the game with its own Qt, as `scripts/make-download` lays it out.

mod menu_entry;

use std::env;
use std::path::{Path, PathBuf};

pub use menu_entry::{MenuEntry, MenuState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    folder: PathBuf,
    /// The file that the player starts.
    launcher: PathBuf,
}

impl Download {
    /// Returns the download that this process runs from, or `None` for a game that was built or installed.
    pub fn running() -> Option<Download> {
        let mut download = Download::around(&env::current_exe().ok()?)?;
        // An AppImage is mounted in a new place at each start, so only its own file lasts. The variables may also be
        // those of another AppImage, such as the terminal from which the game was started.
        let is_mounted_image = env::var_os("APPDIR").is_some_and(|mounted| mounted == download.folder);
        if is_mounted_image && let Some(image) = env::var_os("APPIMAGE") {
            download.launcher = image.into();
        }
        Some(download)
    }

    /// Returns the download that has this program in its `usr/bin`, if there is one.
    pub fn around(program: &Path) -> Option<Download> {
        let folder = program.ancestors().nth(3)?;
        let launcher = folder.join("lianliankan");
        let is_download = folder.join("AppRun").is_file() && launcher.is_file();
        is_download.then(|| Download { folder: folder.to_owned(), launcher })
    }

    pub fn launcher(&self) -> &Path {
        &self.launcher
    }

    /// The file with the licences and sources of the shared libraries that the download carries.
    pub fn library_licences(&self) -> PathBuf {
        self.folder.join("usr/share/doc/lianliankan/libraries.txt")
    }
}
