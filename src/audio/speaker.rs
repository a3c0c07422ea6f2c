//! The thread that starts effects, and keeps the device open only while there is something to hear.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::Stream;

use super::mixer::SharedMixer;
use super::report::Reporter;
use super::{Effect, Mix, Report, device, post, samples_in};

/// The device stays open this long after the last sound, ready for the next click.
const LINGER: Duration = Duration::from_secs(2);
/// The least time between two tries of a device that fails.
const RETRY_PAUSE: Duration = Duration::from_secs(2);
/// A stream that takes no sound for this long is lost. Once its server has gone, PipeWire's says nothing at all.
const STALL_LIMIT: Duration = Duration::from_secs(2);
/// An effect that a slow device has held up this long would only puzzle the player.
const STALE_AFTER: Duration = Duration::from_secs(1);

pub(super) enum Request {
    SetMix(Mix),
    Play {
        effect: Effect,
        asked: Instant,
    },
    /// The stream that was opened at this moment has failed.
    StreamLost(Instant),
    CheckStream,
    CloseIdleStream,
    /// The music waits for a device, such as a sound server that is restarting.
    TryAgain,
    Stop,
}

pub(super) struct Speaker {
    mixer: SharedMixer,
    reporter: Reporter,
    own_inbox: Sender<Request>,
    mix: Mix,
    decoded: HashMap<Effect, Arc<[f32]>>,
    stream: Option<Stream>,
    /// When the device was last tried. Forgotten once a stream has closed in good order.
    last_try: Option<Instant>,
    /// When the stream was last seen to be alive, and how many blocks it had taken by then.
    last_check: (Instant, u64),
    /// When all but the music will have died away.
    quiet_from: Instant,
    reported_no_device: bool,
}

impl Speaker {
    pub fn new(mixer: SharedMixer, reporter: Reporter, own_inbox: Sender<Request>) -> Self {
        Self {
            mixer,
            reporter,
            own_inbox,
            mix: Mix::default(),
            decoded: HashMap::new(),
            stream: None,
            last_try: None,
            last_check: (Instant::now(), 0),
            quiet_from: Instant::now(),
            reported_no_device: false,
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>) {
        loop {
            match self.next_request(inbox) {
                Request::SetMix(mix) => self.set_mix(mix),
                Request::Play { effect, asked } => self.play(effect, asked),
                Request::StreamLost(opened) if self.last_try == Some(opened) => self.close(),
                Request::StreamLost(_) => continue,
                Request::CheckStream => self.check_stream(),
                Request::CloseIdleStream => {
                    self.close();
                    self.last_try = None;
                }
                Request::TryAgain => {}
                Request::Stop => break,
            }
            if self.mix.plays_music() {
                self.ensure_open();
            }
        }
    }

    fn next_request(&self, inbox: &Receiver<Request>) -> Request {
        let (idle_at, check_at) = (self.quiet_from + LINGER, self.last_check.0 + STALL_LIMIT);
        let (due, request) = match (&self.stream, self.last_try) {
            (Some(_), _) if !self.mix.plays_music() && idle_at < check_at => (idle_at, Request::CloseIdleStream),
            (Some(_), _) => (check_at, Request::CheckStream),
            (None, Some(tried)) if self.mix.plays_music() => (tried + RETRY_PAUSE, Request::TryAgain),
            _ => return inbox.recv().unwrap_or(Request::Stop),
        };
        inbox.recv_timeout(due.saturating_duration_since(Instant::now())).unwrap_or(request)
    }

    fn check_stream(&mut self) {
        let blocks = self.mixer.lock().blocks_rendered();
        if std::mem::replace(&mut self.last_check, (Instant::now(), blocks)).1 == blocks {
            self.close();
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        if self.mix.plays_music() {
            self.stay_open_for(Duration::ZERO);
        }
        self.mix = mix;
        self.mixer.lock().set_mix(mix);
    }

    fn play(&mut self, effect: Effect, asked: Instant) {
        if !self.mix.plays_effects() {
            return;
        }
        self.ensure_open();
        if self.stream.is_none() || asked.elapsed() > STALE_AFTER {
            return;
        }
        let decoded = self.decoded.entry(effect);
        let samples = Arc::clone(decoded.or_insert_with(|| effect.decode().into()));
        let length = Duration::from_millis((samples.len() / samples_in(1)) as u64);
        self.mixer.lock().start_effect(samples);
        self.stay_open_for(length);
    }

    fn stay_open_for(&mut self, length: Duration) {
        self.quiet_from = self.quiet_from.max(Instant::now() + length);
    }

    fn ensure_open(&mut self) {
        let tried_lately = self.last_try.is_some_and(|at| at.elapsed() < RETRY_PAUSE);
        if self.stream.is_some() || tried_lately {
            return;
        }
        let (now, inbox) = (Instant::now(), self.own_inbox.clone());
        self.last_try = Some(now);
        let on_loss = move || post(&inbox, Request::StreamLost(now));
        self.stream = device::open(&self.mixer, on_loss);
        self.last_check = (Instant::now(), self.mixer.lock().blocks_rendered());
        if self.stream.is_none() && !self.reported_no_device {
            self.reported_no_device = true;
            self.reporter.send(Report::NoDevice);
        }
    }

    fn close(&mut self) {
        self.stream = None;
        self.mixer.lock().clear_effects();
    }
}
