//! What the music asks to have changed in the player's settings.

use crate::events::{Event, Events};
use crate::profile::{Repeat, Settings, StoredPath};

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsChange {
    SwitchOn,
    Shuffle(bool),
    Repeat(Repeat),
    Volume(u8),
    /// The player has chosen these files, and they have proved playable.
    Files(Vec<StoredPath>),
    /// The track in play, unless it is the first.
    Track(Option<StoredPath>),
}

/// The result of a request, or of reports from the audio threads.
#[derive(Default)]
#[must_use]
pub struct Outcome {
    pub events: Events,
    /// The caller makes these changes, in this order.
    pub changes: Vec<SettingsChange>,
}

impl SettingsChange {
    pub fn apply_to(&self, settings: &mut Settings) {
        match self {
            SettingsChange::SwitchOn => settings.music = true,
            SettingsChange::Shuffle(is_on) => settings.shuffle_music = *is_on,
            SettingsChange::Repeat(repeat) => settings.repeat_music = *repeat,
            SettingsChange::Volume(volume) => settings.volume = *volume,
            SettingsChange::Files(files) => {
                settings.music = true;
                settings.music_files.clone_from(files);
                settings.music_track = None;
            }
            SettingsChange::Track(track) => settings.music_track.clone_from(track),
        }
    }
}

impl Outcome {
    pub(super) fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }
}
