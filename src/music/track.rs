//! One piece of music in a list.

use std::path::{Path, PathBuf};

use strum::{IntoStaticStr, VariantArray};

use crate::audio::Recording;
use crate::events::MusicFault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Track {
    BuiltIn(Tune),
    File(PathBuf),
}

/// Its name stands in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tune {
    Music,
    Race,
    Night,
}

impl Track {
    /// By which it is remembered.
    pub fn path(&self) -> &Path {
        match self {
            Track::BuiltIn(tune) => Path::new(<&str>::from(tune)),
            Track::File(path) => path,
        }
    }

    pub fn open(&self) -> Result<Recording, MusicFault> {
        match self {
            Track::BuiltIn(Tune::Music) => Recording::embedded(include_bytes!("../../resources/sounds/music.ogg")),
            Track::BuiltIn(Tune::Race) => Recording::embedded(include_bytes!("../../resources/sounds/race.ogg")),
            Track::BuiltIn(Tune::Night) => Recording::embedded(include_bytes!("../../resources/sounds/night.ogg")),
            Track::File(address) if address.is_relative() => Err(MusicFault::NotLocal),
            Track::File(path) if is_garbled(path) => Err(MusicFault::Garbled),
            Track::File(path) => Recording::of_file(path),
        }
    }
}

fn is_garbled(path: &Path) -> bool {
    path.to_str().is_some_and(|name| name.contains(char::REPLACEMENT_CHARACTER)) && !path.exists()
}
