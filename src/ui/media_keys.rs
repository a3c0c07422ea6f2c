//! Offers the music to the desktop while it is on. Switched off, it leaves the media keys to other programs.

use std::sync::mpsc::{self, Receiver, Sender};

use super::{platform, words};
use crate::desktop::mpris::{MediaPlayer, State};
use lianliankan_core::audio::MAX_VOLUME;
use lianliankan_core::music::{Music, Request};
use lianliankan_core::profile::Settings;

pub struct MediaKeys {
    player: Option<MediaPlayer>,
    requests: (Sender<Request>, Receiver<Request>),
}

impl MediaKeys {
    pub fn new() -> MediaKeys {
        MediaKeys { player: None, requests: mpsc::channel() }
    }

    pub fn requests(&self) -> impl Iterator<Item = Request> {
        self.requests.1.try_iter()
    }

    pub fn show(&mut self, music: &Music, settings: &Settings) {
        let Some((track, playing)) = music.playing().filter(|_| settings.music) else {
            self.player = None;
            return;
        };
        let [title, artist] = words::title_and_artist(track, &playing.tags);
        let state = State {
            transport: music.transport(settings),
            place: playing.place,
            title,
            artist,
            shuffle: settings.shuffle_music,
            repeat: settings.repeat_music,
            volume: f64::from(settings.volume) / f64::from(MAX_VOLUME),
        };
        let requests = self.requests.0.clone();
        let ask = move |request| requests.send(request).into_iter().for_each(|()| platform::wake_soon());
        self.player.get_or_insert_with(|| MediaPlayer::offer(words::game_name(), state.clone(), ask)).show(state);
    }
}
