//! `Harness` runs the game's music and its settings with no window. `start` and `play` drive the sound threads alone.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use lianliankan_core::audio::{Audio, MAX_VOLUME, Mix};
use lianliankan_core::events::{Event, Events, Notice, Unplayable};
use lianliankan_core::games::{self, Environment};
use lianliankan_core::music::{Music, Outcome, PlayMode, PlaybackHandle, Report, Request, Transport};
use lianliankan_core::profile::{Repeat, Settings};
use lianliankan_core::session::Session;
use lianliankan_core::storage::Folders;
use lianliankan_core::waker::Waker;

use crate::memory_network::MemoryNetwork;
use crate::patience::eventually;
use crate::sandbox::Sandbox;

pub struct Harness {
    pub music: Music,
    session: Session,
    notices: Vec<Notice>,
}

impl Harness {
    pub fn start(sandbox: &Sandbox) -> Harness {
        let wake: Waker = Arc::new(|| ());
        let folders = Folders::under(&sandbox.path("config"), &sandbox.path("data"));
        let (session, _) = Session::open(
            games::modes(),
            folders,
            Environment::real(wake.clone(), Box::new(MemoryNetwork::default()), None),
            None,
        );
        let music = Music::start(&session.profile().settings, wake);
        let mut harness = Harness { music, session, notices: Vec::new() };
        harness.set(|settings| settings.volume = MAX_VOLUME);
        harness.until("the music has been loaded", |harness| !harness.music.is_loading());
        harness
    }

    pub fn choosing(sandbox: &Sandbox, paths: &[PathBuf]) -> Harness {
        let mut harness = Harness::start(sandbox);
        harness.choose(paths);
        harness
    }

    pub fn choose(&mut self, paths: &[PathBuf]) {
        self.ask(Request::Choose(paths.to_vec()));
        self.until("the choice is answered", |harness| !harness.music.is_loading());
    }

    pub fn ask(&mut self, request: Request) {
        let outcome = self.music.request(request, &self.session.profile().settings);
        self.apply(outcome);
    }

    /// Makes the changes to the settings that the music asks for, as the window does.
    fn apply(&mut self, outcome: Outcome) {
        let mut events = outcome.events;
        for change in outcome.changes {
            let apply = move |settings: &mut Settings| change.apply_to(settings);
            events.extend(self.session.change_profile(|profile| profile.change_settings(apply)));
        }
        self.handle_events(events);
    }

    pub fn set(&mut self, change: fn(&mut Settings)) {
        let events = self.session.change_profile(|profile| profile.change_settings(change));
        self.handle_events(events);
    }

    pub fn until(&mut self, what: &str, holds: impl Fn(&Harness) -> bool) {
        eventually(what, || {
            let outcome = self.music.collect(&self.session.profile().settings);
            self.apply(outcome);
            holds(self)
        });
    }

    /// Waits until the track at this place in the list is the one in play.
    pub fn reach(&mut self, place: usize) {
        self.until(&format!("track {place} plays"), |harness| harness.place() == place);
    }

    pub fn place(&self) -> usize {
        self.music.playing().unwrap().1.place
    }

    pub fn transport(&self) -> Transport {
        self.music.transport(self.settings())
    }

    pub fn settings(&self) -> &Settings {
        &self.session.profile().settings
    }

    /// Returns the refusals since the last call.
    pub fn refusals(&mut self) -> Vec<Unplayable> {
        let refusal = |notice| if let Notice::MusicRefused(refusal) = notice { Some(refusal) } else { None };
        self.notices.drain(..).filter_map(refusal).collect()
    }

    pub fn has_refusal(&self) -> bool {
        self.notices.iter().any(|notice| matches!(notice, Notice::MusicRefused(_)))
    }

    pub fn quit(mut self) {
        self.session.close();
    }

    fn handle_events(&mut self, events: Events) {
        self.music.follow(&events, &self.session.profile().settings);
        let notice = |event| if let Event::Notice(notice) = event { Some(notice) } else { None };
        self.notices.extend(events.into_iter().filter_map(notice));
    }
}

/// Starts only the sound threads, with this file or else the built-in tunes. The receiver reports a missing device.
pub fn start(mix: Mix, file: Option<PathBuf>) -> (Audio, (PlaybackHandle, Receiver<()>)) {
    let (tell, no_device) = mpsc::channel();
    let audio = Audio::start(mix, move || tell.send(()).unwrap_or_default());
    let handle = play(&audio, file);
    (audio, (handle, no_device))
}

pub fn play(audio: &Audio, file: Option<PathBuf>) -> PlaybackHandle {
    let play_mode = PlayMode { shuffle: false, repeat: Repeat::List };
    let handle = PlaybackHandle::load(file.into_iter().collect(), None, play_mode, Arc::new(|| ()));
    assert!(matches!(eventually("the music is loaded", || handle.next_report()), Report::Loaded(_)));
    handle.connect(audio);
    handle
}
