//! Turns the files and folders that the player chose into a list of tracks. No track is opened.

use std::collections::HashSet;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::locate::{Locator, Origin};
use super::track::{Track, Tune};
use super::{cue, playlist};
use crate::audio::{decode_text, has_extension, track_extensions};
use crate::events::{MusicFault, Unplayable};
use crate::storage::{FolderEntry, list, read_limited};

pub const MAX_TRACKS: usize = 100_000;
/// How many playlists may lie one inside another.
const MAX_NESTING: usize = 8;

/// A device and an inode, which are the same by whatever link a file is reached.
type FileId = (u64, u64);

/// Lists the chosen tracks, or the built-in tunes if the choice is empty. Stops early once the list is not wanted.
pub fn tracks_in(choice: &[PathBuf], is_wanted: &dyn Fn() -> bool) -> Result<Vec<Track>, Unplayable> {
    let Some(first) = choice.first() else {
        return Ok(Tune::VARIANTS.iter().copied().map(Track::BuiltIn).collect());
    };
    let mut collector = Collector {
        tracks: Vec::new(),
        folders: HashSet::new(),
        playlists: HashSet::new(),
        cut_files: HashSet::new(),
        locator: Locator::default(),
        is_wanted,
    };
    for path in choice {
        let added = if choice.len() > 1 { collector.add_one_of_several(path, 0) } else { collector.add(path, 0) };
        if let Err(cause) = added {
            log::debug!("cannot list {}: {cause:?}", path.display());
            return Err(Unplayable::alone(path, cause));
        }
    }
    let tracks = collector.finish();
    if tracks.is_empty() { Err(Unplayable::alone(first, MusicFault::NoTracks)) } else { Ok(tracks) }
}

struct Collector<'a> {
    tracks: Vec<Track>,
    /// The folders that have been read, so that no link leads to one twice.
    folders: HashSet<FileId>,
    /// The playlists that have been read, so that none leads back to itself.
    playlists: HashSet<FileId>,
    /// The files that a CUE sheet in the list cuts into tracks.
    cut_files: HashSet<FileId>,
    locator: Locator,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Collector<'_> {
    fn add(&mut self, path: &Path, nesting: usize) -> Result<(), MusicFault> {
        if path.is_relative() {
            self.tracks.push(Track::File(path.to_owned()));
        } else if path.is_dir() {
            self.add_folder(path)?;
        } else if has_extension(path, &playlist::EXTENSIONS) && nesting < MAX_NESTING {
            self.add_playlist(path, nesting)?;
        } else {
            self.tracks.push(Track::File(path.to_owned()));
        }
        within_limit(self.tracks.len())
    }

    /// A folder or playlist that cannot be read stays in the list, to be skipped and named in its turn.
    fn add_one_of_several(&mut self, path: &Path, nesting: usize) -> Result<(), MusicFault> {
        match self.add(path, nesting) {
            Err(MusicFault::Unreadable(_) | MusicFault::Damaged | MusicFault::NotMusic(_)) => {
                self.tracks.push(Track::File(path.to_owned()));
                within_limit(self.tracks.len())
            }
            added => added,
        }
    }

    fn add_playlist(&mut self, path: &Path, nesting: usize) -> Result<(), MusicFault> {
        if !self.playlists.insert(id_of(path)?) && nesting > 0 {
            return Ok(());
        }
        let text = decode_text(&read_limited(path, playlist::MAX_BYTES)?);
        if text.trim_end_matches('\0').contains('\0') {
            // A binary file is no playlist, whatever its name. Opening it as a track will play it or tell what it is.
            self.tracks.push(Track::File(path.to_owned()));
            return Ok(());
        }
        let text = text.trim_end_matches('\0');
        if has_extension(path, &["cue"]) {
            let tracks = cue::tracks(text, path, &mut self.locator, MAX_TRACKS + 1);
            self.add_cue_tracks(tracks);
            return Ok(());
        }
        let entries = playlist::entries(text, MAX_TRACKS + 1)?;
        within_limit(entries.len())?;
        let origin = Origin::of(path);
        for entry in &entries {
            if !(self.is_wanted)() {
                break;
            }
            match self.locator.locate(entry, &origin) {
                Ok(found) => self.add_one_of_several(&found, nesting + 1)?,
                Err(missing) => self.tracks.push(Track::File(missing)),
            }
        }
        Ok(())
    }

    fn add_cue_tracks(&mut self, tracks: Vec<Track>) {
        self.cut_files.extend(tracks.iter().filter_map(|track| id_of(track.path()).ok()));
        self.tracks.extend(tracks);
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), MusicFault> {
        let mut waiting = self.open(folder)?;
        while let Some(entry) = waiting.pop() {
            if !(self.is_wanted)() {
                break;
            }
            if !entry.is_file {
                // A closed folder, such as lost+found, holds none of the player's music.
                waiting.extend(self.open(&entry.path).unwrap_or_default());
            } else if has_extension(&entry.path, &["cue"]) {
                self.add_sheet_in_folder(&entry.path);
            } else {
                self.tracks.push(Track::File(entry.path));
            }
            within_limit(self.tracks.len().max(self.folders.len()))?;
        }
        Ok(())
    }

    /// A folder often has a sheet whose image has been split and deleted, or two sheets for one image. Such a sheet
    /// adds nothing.
    fn add_sheet_in_folder(&mut self, path: &Path) {
        let Ok(bytes) = read_limited(path, playlist::MAX_BYTES) else { return };
        let mut tracks = cue::tracks(&decode_text(&bytes), path, &mut self.locator, MAX_TRACKS + 1);
        tracks.retain(|track| id_of(track.path()).is_ok_and(|id| !self.cut_files.contains(&id)));
        self.add_cue_tracks(tracks);
    }

    /// Lists a folder's tracks, sheets and folders in reverse natural order.
    fn open(&mut self, folder: &Path) -> Result<Vec<FolderEntry>, MusicFault> {
        if !self.folders.insert(id_of(folder)?) {
            return Ok(Vec::new());
        }
        let extensions = [track_extensions(), vec!["cue"]].concat();
        Ok(list(folder)?.into_iter().rev().filter(|entry| entry.suits(&extensions)).collect())
    }

    /// Returns the tracks, without the whole files that a sheet cuts into tracks.
    fn finish(mut self) -> Vec<Track> {
        if !self.cut_files.is_empty() {
            let is_cut = |path: &Path| id_of(path).is_ok_and(|id| self.cut_files.contains(&id));
            self.tracks.retain(|track| !matches!(track, Track::File(path) if is_cut(path)));
        }
        self.tracks
    }
}

fn id_of(path: &Path) -> io::Result<FileId> {
    path.metadata().map(|about| (about.dev(), about.ino()))
}

fn within_limit(count: usize) -> Result<(), MusicFault> {
    if count > MAX_TRACKS { Err(MusicFault::TooManyTracks { limit: MAX_TRACKS }) } else { Ok(()) }
}
