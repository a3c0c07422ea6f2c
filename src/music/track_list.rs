//! A list's tracks, and which of them have failed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::track::Track;
use crate::audio::Recording;
use crate::events::{MusicFault, Unplayable};

/// Each takes a run of ffmpeg to find out. After so many, the list counts as having nothing to play.
const MOST_DAMAGED_IN_A_ROW: usize = 50;

pub struct TrackList {
    pub tracks: Arc<[Track]>,
    faults: BTreeMap<usize, MusicFault>,
    has_news: bool,
}

impl TrackList {
    pub fn new(tracks: Vec<Track>) -> TrackList {
        TrackList { tracks: tracks.into(), faults: BTreeMap::new(), has_news: false }
    }

    /// The first of these that plays. A missing one is always tried again, because its drive may be back.
    pub fn open_any(&mut self, places: impl Iterator<Item = usize>) -> Option<(usize, Recording)> {
        let (is_damage, mut damaged) = (|cause| matches!(cause, MusicFault::Damaged | MusicFault::NoSound), 0);
        for place in places {
            if self.faults.get(&place).copied().is_some_and(is_damage) {
                continue;
            }
            match self.tracks[place].open() {
                Ok(recording) => return Some((place, recording)),
                Err(cause) => {
                    self.blame(place, cause);
                    damaged += usize::from(is_damage(cause));
                }
            }
            if damaged == MOST_DAMAGED_IN_A_ROW {
                break;
            }
        }
        None
    }

    pub fn blame(&mut self, place: usize, cause: MusicFault) {
        self.has_news |= self.faults.insert(place, cause) != Some(cause);
    }

    pub fn forgive(&mut self, place: usize) {
        self.faults.remove(&place);
    }

    /// All the faults so far, if there is a new one. The case that it names is one that a package would mend, if any.
    pub fn take_news(&mut self) -> Option<Unplayable> {
        std::mem::take(&mut self.has_news).then_some(())?;
        let is_curable = |cause| matches!(cause, MusicFault::NeedsFfmpeg | MusicFault::NeedsSoundFont);
        let (&place, &cause) = self.faults.iter().min_by_key(|&(_, &cause)| !is_curable(cause))?;
        Some(Unplayable { path: self.tracks[place].path().to_owned(), cause, others: self.faults.len() - 1 })
    }
}
