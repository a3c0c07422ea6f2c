//! One piece of music in a list.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use crate::audio::{Excerpt, Handover, Metadata, Recording, ReplayGain, Source, Tags};
use crate::events::MusicFault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Track {
    BuiltIn(Tune),
    File(PathBuf),
    Cue(Arc<CueTrack>),
}

/// A built-in tune. Its name is stored in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Music,
    Race,
    Night,
}

/// A track of a CUE sheet.
#[derive(Debug, PartialEq)]
pub struct CueTrack {
    pub sheet: PathBuf,
    /// The place in the sheet, from 1.
    pub number: usize,
    pub excerpt: Excerpt,
    /// The title is never empty.
    pub tags: Tags,
    pub replay_gain: ReplayGain,
}

/// A gain is never NaN, so a track always equals itself.
impl Eq for CueTrack {}

impl Track {
    /// The file that holds the sound, or the name of a built-in tune.
    pub fn path(&self) -> &Path {
        match self {
            Track::BuiltIn(tune) => Path::new(<&str>::from(tune)),
            Track::File(path) => path,
            Track::Cue(track) => &track.excerpt.path,
        }
    }

    /// The name by which the settings remember the track. A track of a sheet is the likes of `/album.cue#3`.
    pub fn stored_name(&self) -> PathBuf {
        let Track::Cue(track) = self else { return self.path().to_owned() };
        let mut name = track.sheet.clone().into_os_string();
        name.push(format!("#{}", track.number));
        name.into()
    }

    /// Opens the track by itself, outside any list.
    pub fn open(&self) -> Result<Recording, MusicFault> {
        match self {
            Track::BuiltIn(tune) => tune.open(),
            _ => Recording::of_source(self.source(&Handover::default())?, crate::audio::GainMode::Track),
        }
    }

    pub(super) fn source(&self, handover: &Handover) -> Result<Source, MusicFault> {
        match self {
            _ if self.path().is_relative() => Err(MusicFault::NotLocal),
            _ if is_garbled(self.path()) => Err(MusicFault::Garbled),
            Track::Cue(track) => {
                let mut source = track.excerpt.open(handover)?;
                let listed =
                    Metadata { tags: track.tags.clone(), album: String::new(), replay_gain: track.replay_gain };
                source.metadata = listed.or(source.metadata);
                Ok(source)
            }
            _ => Source::open(self.path()),
        }
    }
}

impl Tune {
    pub(super) fn open(self) -> Result<Recording, MusicFault> {
        Recording::embedded(match self {
            Tune::Music => include_bytes!("../../../resources/sounds/music.ogg"),
            Tune::Race => include_bytes!("../../../resources/sounds/race.ogg"),
            Tune::Night => include_bytes!("../../../resources/sounds/night.ogg"),
        })
    }
}

/// Whether the name has lost letters. Windows writes a question mark for each letter that a playlist's code page lacks.
fn is_garbled(path: &Path) -> bool {
    let name = path.to_str().unwrap_or_default();
    (name.contains(char::REPLACEMENT_CHARACTER) || name.contains("??")) && !path.exists()
}
