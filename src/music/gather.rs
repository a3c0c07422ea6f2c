//! From what the player chose to a list of tracks. No track is opened.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::playlist;
use super::track::{Track, Tune};
use crate::events::{MusicFault, Unplayable};
use crate::storage::{FolderEntry, list, read_limited};

pub const MAX_TRACKS: usize = 100_000;

/// What counts as music in a folder. A file that is chosen by itself may have any name.
pub const TRACK_EXTENSIONS: [&str; 36] = [
    "mp3", "mp2", "ogg", "oga", "opus", "flac", "m4a", "m4b", "mp4", "aac", "wav", "aif", "aiff", "aifc", "caf", "mka",
    "webm", "weba", "mid", "midi", "kar", "wma", "ape", "wv", "mpc", "tta", "ac3", "dts", "amr", "spx", "dsf", "au",
    "mod", "xm", "it", "s3m",
];

/// With no choice, they are the built-in tunes. It gives up early once the list is not wanted.
pub fn tracks_in(choice: &[PathBuf], is_wanted: &dyn Fn() -> bool) -> Result<Vec<Track>, Unplayable> {
    let Some(first) = choice.first() else {
        return Ok(Tune::VARIANTS.iter().copied().map(Track::BuiltIn).collect());
    };
    let mut gathering = Gathering { tracks: Vec::new(), folders: HashSet::new(), is_wanted };
    for path in choice {
        match gathering.add(path) {
            // Among several, it is skipped and named in its turn.
            Err(MusicFault::Unreadable(_)) if choice.len() > 1 => gathering.tracks.push(Track::File(path.clone())),
            added => added.map_err(|cause| Unplayable::alone(path, cause))?,
        }
    }
    if gathering.tracks.is_empty() { Err(Unplayable::alone(first, MusicFault::NoTracks)) } else { Ok(gathering.tracks) }
}

struct Gathering<'a> {
    tracks: Vec<Track>,
    /// By device and inode, so that no link leads to one twice.
    folders: HashSet<(u64, u64)>,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Gathering<'_> {
    fn add(&mut self, path: &Path) -> Result<(), MusicFault> {
        let has = |wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
        if path.is_relative() {
            self.tracks.push(Track::File(path.to_owned()));
        } else if path.is_dir() {
            self.add_folder(path)?;
        } else if playlist::EXTENSIONS.iter().any(has) {
            self.add_playlist(path)?;
        } else {
            self.tracks.push(Track::File(path.to_owned()));
        }
        within_limit(self.tracks.len())
    }

    fn add_playlist(&mut self, path: &Path) -> Result<(), MusicFault> {
        let entries = playlist::entries(&read_limited(path, playlist::MAX_BYTES)?, MAX_TRACKS + 1);
        within_limit(entries.len())?;
        let folder = path.parent().unwrap_or(path);
        self.tracks.extend(entries.iter().map(|entry| Track::File(playlist::locate(entry, folder))));
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), MusicFault> {
        let mut waiting = self.open(folder)?;
        while let Some(entry) = waiting.pop().filter(|_| (self.is_wanted)()) {
            if entry.is_file {
                self.tracks.push(Track::File(entry.path));
            } else {
                // A closed folder, such as lost+found, holds none of the player's music.
                waiting.extend(self.open(&entry.path).unwrap_or_default());
            }
            within_limit(self.tracks.len().max(self.folders.len()))?;
        }
        Ok(())
    }

    /// Its tracks and folders in natural order, the last first.
    fn open(&mut self, folder: &Path) -> Result<Vec<FolderEntry>, MusicFault> {
        let about = folder.metadata()?;
        if !self.folders.insert((about.dev(), about.ino())) {
            return Ok(Vec::new());
        }
        Ok(list(folder)?.into_iter().rev().filter(|entry| entry.suits(&TRACK_EXTENSIONS)).collect())
    }
}

fn within_limit(count: usize) -> Result<(), MusicFault> {
    if count > MAX_TRACKS { Err(MusicFault::TooManyTracks { limit: MAX_TRACKS }) } else { Ok(()) }
}
