//! The one owner of the music. It follows the session's events and settings, and alone commands the audio threads.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::playback_handle::PlaybackHandle;
use super::playback_worker::{Order, PlayMode, Playing, Report};
use super::settings_change::{Outcome, SettingsChange};
use super::track::Track;
use crate::audio::{Audio, Effect, MAX_VOLUME, Mix};
use crate::events::{Event, MusicFault, Notice, Topic, Unplayable};
use crate::profile::{Repeat, Settings, StoredPath};
use crate::waker::Waker;

/// About 10,000 names, and well within what a stored file may hold.
const MAX_CHOICE_BYTES: usize = 1 << 20;

/// From the window, or from the desktop's media keys.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Tracks, folders and playlists. None means the built-in tunes.
    Choose(Vec<PathBuf>),
    /// The track at this place in the list.
    Pick(usize),
    Play,
    Pause,
    PlayOrPause,
    Stop,
    Next,
    Previous,
    Shuffle(bool),
    Repeat(Repeat),
    /// From 0 to 1.
    Volume(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Playing,
    Paused,
    /// It will play the track from its start.
    Stopped,
}

/// Why a list is played.
#[derive(PartialEq)]
enum Origin {
    Remembered,
    /// It is remembered once it has proved playable.
    Chosen(Vec<StoredPath>),
    /// The built-in tunes, in place of a choice that is kept for the next start.
    StandIn,
}

pub struct Music {
    audio: Audio,
    no_device: Receiver<()>,
    wake: Waker,
    /// As the threads were last told.
    told: (Mix, PlayMode),
    deck: Option<(PlaybackHandle, Origin)>,
    /// It takes over once it has something to play.
    loading: Option<(PlaybackHandle, Origin)>,
    tracks: Arc<[Track]>,
    playing: Playing,
    transport: Transport,
}

impl Music {
    pub fn start(settings: &Settings, wake: Waker) -> Music {
        let ((tell, no_device), waker) = (mpsc::channel(), wake.clone());
        let told = (mix_in(settings, Transport::Playing), manner_in(settings));
        let audio = Audio::start(told.0, move || tell.send(()).into_iter().for_each(|()| waker()));
        let (tracks, playing, transport) = (Arc::default(), Playing::default(), Transport::Playing);
        let mut music = Music { audio, no_device, wake, told, deck: None, loading: None, tracks, playing, transport };
        music.load(Origin::Remembered, settings);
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
                self.order(Order::Play(place));
                outcome.changes.push(SettingsChange::SwitchOn);
            }
            Request::Pause | Request::PlayOrPause if is_playing => self.transport = Transport::Paused,
            Request::Pause => {}
            Request::Play | Request::PlayOrPause => {
                self.resume();
                outcome.changes.push(SettingsChange::SwitchOn);
            }
            Request::Stop => self.transport = Transport::Stopped,
            Request::Next => self.order(Order::Next),
            Request::Previous => self.order(Order::Previous),
            Request::Shuffle(is_on) => outcome.changes.push(SettingsChange::Shuffle(is_on)),
            Request::Repeat(repeat) => outcome.changes.push(SettingsChange::Repeat(repeat)),
            Request::Volume(share) => {
                outcome.changes.push(SettingsChange::Volume(volume_towards(share, settings.volume)));
            }
        }
        outcome
    }

    /// Takes in the news from the audio threads.
    pub fn collect(&mut self, settings: &Settings) -> Outcome {
        let mut outcome = Outcome::default();
        for () in self.no_device.try_iter() {
            outcome.emit(Notice::NoSoundDevice);
        }
        while let Some(report) = self.loading.as_ref().and_then(|(deck, _)| deck.next_report()) {
            self.on_loading_report(report, settings, &mut outcome);
            outcome.emit(Event::Changed(Topic::Music));
        }
        while let Some(report) = self.deck.as_ref().and_then(|(deck, _)| deck.next_report()) {
            self.on_report(report, settings, &mut outcome);
            outcome.emit(Event::Changed(Topic::Music));
        }
        outcome
    }

    pub fn follow(&mut self, events: &[Event], settings: &Settings) {
        // So that switching the music on is always heard.
        if !settings.music {
            self.resume();
        }
        let wanted = (mix_in(settings, self.transport), manner_in(settings));
        if std::mem::replace(&mut self.told, wanted) != wanted {
            self.audio.set_mix(wanted.0);
            self.deck.iter().chain(&self.loading).for_each(|(deck, _)| deck.order(Order::SetPlayMode(wanted.1)));
        }
        Effect::answering(events).into_iter().for_each(|effect| self.audio.play(effect));
    }

    fn choose(&mut self, paths: Vec<PathBuf>, settings: &Settings) -> Option<Event> {
        let choice = Vec::from_iter(paths.into_iter().map(StoredPath::from));
        if serde_json::to_vec_pretty(&choice).is_ok_and(|stored| stored.len() > MAX_CHOICE_BYTES) {
            return Some(
                Notice::MusicRefused(Unplayable::alone(&choice[0].to_path(), MusicFault::TooManyToRemember)).into(),
            );
        }
        self.load(Origin::Chosen(choice), settings);
        None
    }

    fn load(&mut self, origin: Origin, settings: &Settings) {
        let (choice, first) = match &origin {
            Origin::Remembered => (choice_in(settings), settings.music_track.as_ref().map(StoredPath::to_path)),
            Origin::Chosen(choice) => (choice.iter().map(StoredPath::to_path).collect(), None),
            Origin::StandIn => (Vec::new(), None),
        };
        self.loading = Some((PlaybackHandle::load(choice, first, self.told.1, self.wake.clone()), origin));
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
                let failed = self.deck.take();
                self.fall_back_from(failed, settings);
            }
            Report::Loaded(_) => {}
        }
    }

    fn fall_back_from(&mut self, failed: Option<(PlaybackHandle, Origin)>, settings: &Settings) {
        if self.deck.is_some() || self.loading.is_some() {
            return;
        }
        match failed {
            Some((_, Origin::Chosen(_))) => self.load(Origin::Remembered, settings),
            Some((_, Origin::Remembered)) => self.load(Origin::StandIn, settings),
            Some((_, Origin::StandIn)) | None => {}
        }
    }

    fn take_over(&mut self, tracks: Arc<[Track]>, outcome: &mut Outcome) {
        let Some((deck, origin)) = self.loading.take() else { return };
        deck.connect(&self.audio);
        self.tracks = tracks;
        self.playing = Playing::default();
        let Origin::Chosen(choice) = origin else {
            self.deck = Some((deck, origin));
            return;
        };
        self.deck = Some((deck, Origin::Remembered));
        self.transport = Transport::Playing;
        if let Some(first) = choice.first() {
            outcome.emit(Notice::MusicChanged { path: first.to_path(), tracks: self.tracks.len() });
        }
        outcome.changes.push(SettingsChange::Files(choice));
    }

    fn remember_track(&self, outcome: &mut Outcome) {
        if self.deck.as_ref().is_some_and(|(_, origin)| *origin == Origin::StandIn) {
            return;
        }
        let track = match self.playing() {
            Some((track, playing)) if playing.place > 0 => Some(StoredPath::from(track.stored_name())),
            _ => None,
        };
        outcome.changes.push(SettingsChange::Track(track));
    }

    fn resume(&mut self) {
        if std::mem::replace(&mut self.transport, Transport::Playing) == Transport::Stopped {
            self.order(Order::Play(self.playing.place));
        }
    }

    fn order(&self, order: Order) {
        self.deck.iter().for_each(|(deck, _)| deck.order(order));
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

fn manner_in(settings: &Settings) -> PlayMode {
    PlayMode { shuffle: settings.shuffle_music, repeat: settings.repeat_music }
}

/// A wish for less than a step still makes one, or a mouse wheel would never get anywhere.
fn volume_towards(share: f64, present: u8) -> u8 {
    let steps = share.clamp(0.0, 1.0) * f64::from(MAX_VOLUME) - f64::from(present);
    let whole = if steps.abs() > 0.01 { steps.abs().round().max(1.0).copysign(steps) } else { 0.0 };
    present.saturating_add_signed(whole as i8)
}
