//! Offers the music to the desktop while music is on. While it is off, other programs get the media keys.

use std::sync::mpsc::{self, Receiver, Sender};

use super::{platform, words};
use crate::desktop::mpris::{MediaPlayer, State};
use lianliankan_core::audio::MAX_VOLUME;
use lianliankan_core::music::{Music, Request};
use lianliankan_core::profile::Settings;

pub struct MediaKeys {
    player: Option<MediaPlayer>,
    sender: Sender<Request>,
    receiver: Receiver<Request>,
}

impl MediaKeys {
    pub fn new() -> MediaKeys {
        let (sender, receiver) = mpsc::channel();
        MediaKeys { player: None, sender, receiver }
    }

    pub fn requests(&self) -> impl Iterator<Item = Request> {
        self.receiver.try_iter()
    }

    pub fn show(&mut self, music: &Music, settings: &Settings) {
        let (true, Some((track, playing))) = (settings.music, music.playing()) else {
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
        let sender = self.sender.clone();
        let on_request = move |request| {
            if sender.send(request).is_ok() {
                platform::wake_soon();
            }
        };
        let player =
            self.player.get_or_insert_with(|| MediaPlayer::offer(words::game_name(), state.clone(), on_request));
        player.show(state);
    }
}
