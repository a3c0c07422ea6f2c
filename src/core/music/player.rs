//! Controls the music: follows the session's events and settings, and alone commands the audio threads.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::playback_handle::PlaybackHandle;
use super::playback_worker::{PlayMode, PlaybackCommand, Playing, Report};
use super::settings_change::{Outcome, SettingsChange};
use super::track::Track;
use crate::audio::{Audio, Effect, MAX_VOLUME, Mix};
use crate::events::{Event, MusicFault, Notice, Topic, Unplayable};
use crate::profile::{Repeat, Settings, StoredPath};
use crate::waker::Waker;

/// This limit allows about 10,000 names, and is well within what a stored file may hold.
const MAX_CHOICE_BYTES: usize = 1 << 20;

/// A request from the window, or from the desktop's media keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Plays these tracks, folders and playlists. An empty list means the built-in tunes.
    Choose(Vec<PathBuf>),
    /// Plays the track at this place in the list.
    Pick(usize),
    Play,
    Pause,
    PlayOrPause,
    Stop,
    Next,
    Previous,
    Shuffle(bool),
    Repeat(Repeat),
    /// Sets the volume, from 0 to 1.
    Volume(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Playing,
    Paused,
    /// Playing again will begin at the start of the track.
    Stopped,
}

/// Why a list is played.
#[derive(PartialEq)]
enum LoadReason {
    Remembered,
    /// The player has just chosen the list, which is remembered once it has proved playable.
    Chosen(Vec<StoredPath>),
    /// The built-in tunes, in place of a choice that is kept for the next start.
    Fallback,
}

pub struct Music {
    audio: Audio,
    no_device: Receiver<()>,
    wake: Waker,
    /// The mix and the play mode that were last sent to the threads.
    mix: Mix,
    play_mode: PlayMode,
    current: Option<(PlaybackHandle, LoadReason)>,
    /// The worker that replaces the current one once it has something to play.
    loading: Option<(PlaybackHandle, LoadReason)>,
    tracks: Arc<[Track]>,
    playing: Playing,
    transport: Transport,
}

impl Music {
    pub fn start(settings: &Settings, wake: Waker) -> Music {
        let (no_device_sender, no_device) = mpsc::channel();
        let waker = wake.clone();
        let mix = mix_in(settings, Transport::Playing);
        let audio = Audio::start(mix, move || {
            if no_device_sender.send(()).is_ok() {
                waker();
            }
        });
        let mut music = Music {
            audio,
            no_device,
            wake,
            mix,
            play_mode: play_mode_in(settings),
            current: None,
            loading: None,
            tracks: Arc::default(),
            playing: Playing::default(),
            transport: Transport::Playing,
        };
        music.load(LoadReason::Remembered, settings);
        music
    }

    pub fn tracks(&self) -> &Arc<[Track]> {
        &self.tracks
    }

    pub fn playing(&self) -> Option<(&Track, &Playing)> {
        self.tracks.get(self.playing.place).map(|track| (track, &self.playing))
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Music that is switched off counts as paused.
    pub fn transport(&self, settings: &Settings) -> Transport {
        if settings.music { self.transport } else { Transport::Paused }
    }

    pub fn request(&mut self, request: Request, settings: &Settings) -> Outcome {
        let is_playing = self.transport(settings) == Transport::Playing;
        let mut outcome = Outcome::default();
        outcome.emit(Event::Changed(Topic::Music));
        match request {
            Request::Choose(paths) => outcome.events.extend(self.choose(paths, settings)),
            Request::Pick(place) => {
                self.transport = Transport::Playing;
                self.send(PlaybackCommand::Play(place));
                outcome.changes.push(SettingsChange::SwitchOn);
            }
            Request::Pause | Request::PlayOrPause if is_playing => self.transport = Transport::Paused,
            Request::Pause => {}
            Request::Play | Request::PlayOrPause => {
                self.resume();
                outcome.changes.push(SettingsChange::SwitchOn);
            }
            Request::Stop => self.transport = Transport::Stopped,
            Request::Next => self.send(PlaybackCommand::Next),
            Request::Previous => self.send(PlaybackCommand::Previous),
            Request::Shuffle(is_on) => outcome.changes.push(SettingsChange::Shuffle(is_on)),
            Request::Repeat(repeat) => outcome.changes.push(SettingsChange::Repeat(repeat)),
            Request::Volume(share) => {
                outcome.changes.push(SettingsChange::Volume(volume_towards(share, settings.volume)));
            }
        }
        outcome
    }

    /// Handles the reports from the audio threads.
    pub fn collect(&mut self, settings: &Settings) -> Outcome {
        let mut outcome = Outcome::default();
        for () in self.no_device.try_iter() {
            outcome.emit(Notice::NoSoundDevice);
        }
        while let Some(report) = self.loading.as_ref().and_then(|(handle, _)| handle.next_report()) {
            self.on_loading_report(report, settings, &mut outcome);
            outcome.emit(Event::Changed(Topic::Music));
        }
        while let Some(report) = self.current.as_ref().and_then(|(handle, _)| handle.next_report()) {
            self.on_report(report, settings, &mut outcome);
            outcome.emit(Event::Changed(Topic::Music));
        }
        outcome
    }

    pub fn follow(&mut self, events: &[Event], settings: &Settings) {
        // A pause is cleared while the music is off, so that switching the music on is always heard.
        if !settings.music {
            self.resume();
        }
        let mix = mix_in(settings, self.transport);
        let play_mode = play_mode_in(settings);
        if mix != self.mix || play_mode != self.play_mode {
            self.mix = mix;
            self.play_mode = play_mode;
            self.audio.set_mix(mix);
            for (handle, _) in self.current.iter().chain(&self.loading) {
                handle.send(PlaybackCommand::SetPlayMode(play_mode));
            }
        }
        for effect in Effect::answering(events) {
            self.audio.play(effect);
        }
    }

    fn choose(&mut self, paths: Vec<PathBuf>, settings: &Settings) -> Option<Event> {
        let choice: Vec<_> = paths.into_iter().map(StoredPath::from).collect();
        if serde_json::to_vec_pretty(&choice).is_ok_and(|stored| stored.len() > MAX_CHOICE_BYTES) {
            return Some(
                Notice::MusicRefused(Unplayable::alone(&choice[0].to_path(), MusicFault::TooManyToRemember)).into(),
            );
        }
        self.load(LoadReason::Chosen(choice), settings);
        None
    }

    fn load(&mut self, reason: LoadReason, settings: &Settings) {
        let (choice, first) = match &reason {
            LoadReason::Remembered => (choice_in(settings), settings.music_track.as_ref().map(StoredPath::to_path)),
            LoadReason::Chosen(choice) => (choice.iter().map(StoredPath::to_path).collect(), None),
            LoadReason::Fallback => (Vec::new(), None),
        };
        self.loading = Some((PlaybackHandle::load(choice, first, self.play_mode, self.wake.clone()), reason));
    }

    fn on_loading_report(&mut self, report: Report, settings: &Settings, outcome: &mut Outcome) {
        match report {
            Report::Loaded(tracks) => self.take_over(tracks, outcome),
            Report::Failed => {
                let failed = self.loading.take();
                self.fall_back_from(failed, settings);
            }
            report => self.on_report(report, settings, outcome),
        }
    }

    fn on_report(&mut self, report: Report, settings: &Settings, outcome: &mut Outcome) {
        match report {
            Report::Playing(playing) => {
                self.playing = playing;
                self.remember_track(outcome);
            }
            Report::Skipped(unplayable) => outcome.emit(Notice::MusicRefused(unplayable)),
            Report::Finished => self.transport = Transport::Stopped,
            Report::Failed => {
                let failed = self.current.take();
                self.fall_back_from(failed, settings);
            }
            Report::Loaded(_) => {}
        }
    }

    fn fall_back_from(&mut self, failed: Option<(PlaybackHandle, LoadReason)>, settings: &Settings) {
        if self.current.is_some() || self.loading.is_some() {
            return;
        }
        match failed {
            Some((_, LoadReason::Chosen(_))) => self.load(LoadReason::Remembered, settings),
            Some((_, LoadReason::Remembered)) => self.load(LoadReason::Fallback, settings),
            Some((_, LoadReason::Fallback)) | None => {}
        }
    }

    fn take_over(&mut self, tracks: Arc<[Track]>, outcome: &mut Outcome) {
        let Some((handle, reason)) = self.loading.take() else { return };
        handle.connect(&self.audio);
        self.tracks = tracks;
        self.playing = Playing::default();
        let LoadReason::Chosen(choice) = reason else {
            self.current = Some((handle, reason));
            return;
        };
        self.current = Some((handle, LoadReason::Remembered));
        self.transport = Transport::Playing;
        if let Some(first) = choice.first() {
            outcome.emit(Notice::MusicChanged { path: first.to_path(), tracks: self.tracks.len() });
        }
        outcome.changes.push(SettingsChange::Files(choice));
    }

    fn remember_track(&self, outcome: &mut Outcome) {
        if self.current.as_ref().is_some_and(|(_, reason)| *reason == LoadReason::Fallback) {
            return;
        }
        let track = match self.playing() {
            Some((track, playing)) if playing.place > 0 => Some(StoredPath::from(track.stored_name())),
            _ => None,
        };
        outcome.changes.push(SettingsChange::Track(track));
    }

    fn resume(&mut self) {
        let was_stopped = self.transport == Transport::Stopped;
        self.transport = Transport::Playing;
        if was_stopped {
            self.send(PlaybackCommand::Play(self.playing.place));
        }
    }

    fn send(&self, command: PlaybackCommand) {
        if let Some((handle, _)) = &self.current {
            handle.send(command);
        }
    }
}

fn choice_in(settings: &Settings) -> Vec<PathBuf> {
    settings.music_files.iter().map(StoredPath::to_path).collect()
}

fn mix_in(settings: &Settings, transport: Transport) -> Mix {
    Mix {
        music: if settings.music && transport == Transport::Playing { settings.volume } else { 0 },
        effects: if settings.effects { settings.effects_volume } else { 0 },
    }
}

fn play_mode_in(settings: &Settings) -> PlayMode {
    PlayMode { shuffle: settings.shuffle_music, repeat: settings.repeat_music }
}

/// Converts a share to a volume. A change of less than a step still makes one, or a mouse wheel would have no effect.
fn volume_towards(share: f64, present: u8) -> u8 {
    let steps = share.clamp(0.0, 1.0) * f64::from(MAX_VOLUME) - f64::from(present);
    let whole = if steps.abs() > 0.01 { steps.abs().round().max(1.0).copysign(steps) } else { 0.0 };
    present.saturating_add_signed(whole as i8)
}
