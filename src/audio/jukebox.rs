//! The thread that checks music files and keeps the mixer supplied with music.

use std::sync::mpsc::Receiver;

use super::mixer::SharedMixer;
use super::report::{Report, Reporter};
use super::track::{Loop, Track};

pub(super) enum Order {
    SetTrack(Track),
    /// The mixer has room for another chunk of music.
    Refill,
    Stop,
}

pub(super) struct Jukebox {
    mixer: SharedMixer,
    reporter: Reporter,
    /// `None` stands for the default music, which is not opened until it is to be heard.
    playing: Option<Loop>,
}

impl Jukebox {
    pub fn new(mixer: SharedMixer, reporter: Reporter) -> Self {
        Self { mixer, reporter, playing: None }
    }

    pub fn run(mut self, inbox: &Receiver<Order>) {
        for order in inbox {
            match order {
                Order::SetTrack(track) => self.set_track(track),
                Order::Refill => self.refill(),
                Order::Stop => break,
            }
        }
    }

    fn set_track(&mut self, track: Track) {
        let Track::File(path) = track else {
            return self.switch_to(None);
        };
        let report = match Loop::open(Track::File(path.clone())) {
            Ok(music) => {
                self.switch_to(Some(music));
                Report::Accepted(path)
            }
            Err(cause) => Report::Refused { path, cause },
        };
        self.reporter.send(report);
    }

    fn switch_to(&mut self, music: Option<Loop>) {
        self.playing = music;
        self.mixer.lock().clear_music();
    }

    /// Supplies one chunk only, so that other orders get their turn however hungry the device.
    fn refill(&mut self) {
        let playing = self.playing.take();
        let Some(mut music) = playing.or_else(|| Loop::open(Track::Default).ok()) else {
            return;
        };
        match music.next_chunk() {
            Ok(chunk) => {
                self.mixer.lock().queue_music(&chunk);
                self.playing = Some(music);
            }
            Err(cause) => {
                if let Track::File(path) = music.into_track() {
                    self.reporter.send(Report::Refused { path, cause });
                    self.refill();
                }
            }
        }
    }
}
