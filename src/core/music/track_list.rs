//! Opens a list's tracks, each at the level that suits its place, and keeps count of those that have failed.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::track::Track;
use crate::audio::{GainMode, Handover, Metadata, Recording, SoundFontHold};
use crate::events::{MusicFault, Unplayable};

pub struct TrackList {
    pub tracks: Arc<[Track]>,
    /// In random order no track is heard as a part of its album.
    pub is_shuffled: bool,
    faults: BTreeMap<usize, MusicFault>,
    has_new_fault: bool,
    /// The album of each track that has been opened, if it has an album gain.
    albums: HashMap<usize, Option<Album>>,
    handover: Handover,
    sound_font: Option<SoundFontHold>,
}

/// Tracks with the same name of an album and the same album gain were measured together.
#[derive(Clone, PartialEq)]
struct Album {
    name: String,
    decibels: f32,
}

impl Album {
    fn of(metadata: &Metadata) -> Option<Album> {
        Some(Album { name: metadata.album.clone(), decibels: metadata.replay_gain.album.decibels? })
    }
}

impl TrackList {
    pub fn new(tracks: Vec<Track>) -> TrackList {
        TrackList {
            tracks: tracks.into(),
            is_shuffled: false,
            faults: BTreeMap::new(),
            has_new_fault: false,
            albums: HashMap::new(),
            handover: Handover::default(),
            sound_font: None,
        }
    }

    /// Opens the first of these tracks that plays. A missing one is always tried again, because its drive may be back.
    pub fn open_any(&mut self, places: impl Iterator<Item = usize>) -> Option<(usize, Recording)> {
        for place in places {
            if self.faults.get(&place).copied().is_some_and(is_permanent) {
                continue;
            }
            match self.open(place) {
                Ok(recording) => return Some((place, recording)),
                Err(cause) => self.record_fault(place, cause),
            }
        }
        None
    }

    pub fn open(&mut self, place: usize) -> Result<Recording, MusicFault> {
        let source = match &self.tracks[place] {
            Track::BuiltIn(tune) => return tune.open(),
            track => track.source(&self.handover)?,
        };
        self.handover.clear();
        self.sound_font.clone_from(&source.sound_font);
        self.albums.insert(place, Album::of(&source.metadata));
        let neighbours = [place.checked_sub(1), Some(place + 1).filter(|&next| next < self.tracks.len())];
        let is_within_album =
            !self.is_shuffled && neighbours.into_iter().flatten().any(|other| self.share_album(place, other));
        Recording::of_source(source, if is_within_album { GainMode::Album } else { GainMode::Track })
    }

    /// Whether two tracks are of one album. `place` has been opened, and `other` is opened only if its tags are needed.
    fn share_album(&mut self, place: usize, other: usize) -> bool {
        let Some(Some(album)) = self.albums.get(&place).cloned() else { return false };
        if let (Track::Cue(track), Track::Cue(other)) = (&self.tracks[place], &self.tracks[other]) {
            return track.sheet == other.sheet;
        }
        let read_album = || Album::of(&self.tracks[other].source(&Handover::default()).ok()?.metadata);
        *self.albums.entry(other).or_insert_with(read_album) == Some(album)
    }

    pub fn record_fault(&mut self, place: usize, cause: MusicFault) {
        log::debug!("cannot play {}: {cause:?}", self.tracks[place].path().display());
        self.has_new_fault |= self.faults.insert(place, cause) != Some(cause);
    }

    pub fn clear_fault(&mut self, place: usize) {
        self.faults.remove(&place);
    }

    /// Sums up all the faults so far, if there is a new one. A fault that a package would mend is named before any
    /// other.
    pub fn take_new_faults(&mut self) -> Option<Unplayable> {
        if !self.has_new_fault {
            return None;
        }
        self.has_new_fault = false;
        let needs_package = |cause| matches!(cause, MusicFault::NeedsFfmpeg | MusicFault::NeedsSoundFont);
        let (&place, &cause) = self.faults.iter().min_by_key(|&(_, &cause)| !needs_package(cause))?;
        Some(Unplayable { path: self.tracks[place].path().to_owned(), cause, others: self.faults.len() - 1 })
    }
}

/// Whether the fault lies in the file's content. Such a fault may take a run of ffmpeg to find, and would only recur.
fn is_permanent(cause: MusicFault) -> bool {
    matches!(
        cause,
        MusicFault::Damaged
            | MusicFault::NoSound
            | MusicFault::UnknownFormat
            | MusicFault::Locked
            | MusicFault::NotMusic(_)
            | MusicFault::SilentVideo
    )
}
