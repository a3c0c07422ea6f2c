//! The player's choice of music.

use super::Session;
use super::notice::Notice;
use crate::audio::{Mix, Report, Track};
use crate::store::StoredPath;

impl Session {
    pub fn mix(&self) -> Mix {
        let settings = &self.profile.settings;
        Mix { music: settings.music, effects: settings.effects, volume: settings.volume }
    }

    pub fn track(&self) -> Track {
        self.profile.settings.music_file.as_ref().map_or(Track::Default, |file| Track::File(file.to_path()))
    }

    /// `chosen` says that the player has just asked for the file, rather than it being remembered.
    pub fn hear_report(&mut self, report: Report, chosen: bool) {
        match report {
            Report::NoDevice => self.profile.tell(Notice::NoSoundDevice),
            Report::Accepted(path) if chosen => {
                let file = StoredPath::from(path.clone());
                self.change_settings(move |settings| {
                    settings.music = true;
                    settings.music_file = Some(file.clone());
                });
                self.profile.tell(Notice::MusicChanged(path));
            }
            Report::Accepted(_) => {}
            Report::Refused { path, cause } => {
                if !chosen && self.track() == Track::File(path.clone()) {
                    self.change_settings(|settings| settings.music_file = None);
                }
                self.profile.tell(Notice::MusicRefused { path, cause });
            }
        }
    }
}
