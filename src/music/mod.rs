//! What the player hears. It follows the session's events and settings, and alone commands the audio threads.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use crate::audio::{Audio, Effect, Mix, Report, Track};
use crate::events::{Event, Events, Notice, Topic};
use crate::games::Waker;
use crate::profile::{Settings, StoredPath};
use crate::session::Session;

pub struct Music {
    audio: Audio,
    mix: Mix,
    reports: Receiver<Report>,
    /// Files that the player has asked for, and that the audio threads have not answered yet.
    chosen: Vec<PathBuf>,
}

impl Music {
    pub fn start(settings: &Settings, wake: Waker) -> Music {
        let (sender, reports) = mpsc::channel();
        let audio = Audio::start(mix_in(settings), track_in(settings), move |report| {
            sender.send(report).ok();
            wake();
        });
        Music { audio, mix: mix_in(settings), reports, chosen: Vec::new() }
    }

    /// A file is remembered only once it has proved playable.
    pub fn choose(&mut self, track: Track, session: &mut Session) -> Events {
        self.audio.set_track(track.clone());
        match track {
            Track::File(path) => {
                self.chosen.push(path);
                Events::new()
            }
            Track::Default => forget_file(session),
        }
    }

    pub fn follow(&mut self, events: &[Event], settings: &Settings) {
        if events.contains(&Event::Changed(Topic::Settings)) && self.mix != mix_in(settings) {
            self.mix = mix_in(settings);
            self.audio.set_mix(self.mix);
        }
        Effect::answering(events).into_iter().for_each(|effect| self.audio.play(effect));
    }

    /// Takes in the news from the audio threads.
    pub fn collect(&mut self, session: &mut Session) -> Events {
        let mut events = Events::new();
        for report in self.reports.try_iter() {
            let answered = self.chosen.iter().position(|chosen| report.path() == Some(chosen));
            events.extend(react(report, answered.map(|index| self.chosen.remove(index)).is_some(), session));
        }
        events
    }
}

/// `was_chosen` says that the player has just asked for the file, rather than it being remembered.
pub fn react(report: Report, was_chosen: bool, session: &mut Session) -> Events {
    let (mut events, notice) = match report {
        Report::NoDevice => (Events::new(), Notice::NoSoundDevice),
        Report::Accepted(_) if !was_chosen => return Events::new(),
        Report::Accepted(path) => {
            let file = StoredPath::from(path.clone());
            let remember =
                move |settings: &mut Settings| (settings.music, settings.music_file) = (true, Some(file.clone()));
            (session.change_profile(|profile| profile.change_settings(remember)), Notice::MusicChanged(path))
        }
        Report::Refused { path, cause } => {
            let has_gone = !was_chosen && track_in(&session.profile().settings) == Track::File(path.clone());
            (if has_gone { forget_file(session) } else { Events::new() }, Notice::MusicRefused { path, cause })
        }
    };
    events.push(notice.into());
    events
}

fn forget_file(session: &mut Session) -> Events {
    session.change_profile(|profile| profile.change_settings(|settings| settings.music_file = None))
}

fn mix_in(settings: &Settings) -> Mix {
    Mix { music: settings.music, effects: settings.effects, volume: settings.volume }
}

pub fn track_in(settings: &Settings) -> Track {
    settings.music_file.as_ref().map_or(Track::Default, |file| Track::File(file.to_path()))
}
