//! The thread that starts effects, and keeps the device open only while there is something to hear.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::device::{Device, Stream};
use super::effect::Effect;
use super::format::samples_in;
use super::health::Problem;
use super::mix::Mix;
use super::mixer::SharedMixer;

/// The device stays open this long after the last sound, ready for the next click.
const LINGER: Duration = Duration::from_secs(2);
/// The least time between two tries of a device that fails.
const RETRY_PAUSE: Duration = Duration::from_secs(2);
/// A stream that takes no sound for this long is lost. Once its server has gone, PipeWire's says nothing at all.
const STALL_LIMIT: Duration = Duration::from_secs(2);
/// An effect that a slow device has held up this long would only puzzle the player.
const STALE_AFTER: Duration = Duration::from_secs(1);

pub(super) enum Order {
    SetMix(Mix),
    Play {
        effect: Effect,
        asked: Instant,
    },
    StreamProblem {
        opened: Instant,
        problem: Problem,
    },
    CheckStream,
    CloseIdleStream,
    /// The music waits for a device, such as a sound server that is restarting.
    TryAgain,
    Stop,
}

pub(super) struct Speaker {
    mixer: SharedMixer,
    /// Called the first time that there is something to play and nothing to play it on.
    on_no_device: Option<Box<dyn FnOnce()>>,
    own_inbox: Sender<Order>,
    mix: Mix,
    decoded: HashMap<Effect, Arc<[f32]>>,
    device: Device,
    stream: Option<Stream>,
    /// When the device was last tried. Forgotten once a stream has closed in good order.
    last_try: Option<Instant>,
    /// When the stream was last seen to be alive, and how much sound it had taken by then.
    last_check: (Instant, Duration),
    /// When all but the music will have died away.
    quiet_from: Instant,
}

impl Speaker {
    pub fn new(mixer: SharedMixer, on_no_device: Box<dyn FnOnce()>, own_inbox: Sender<Order>) -> Self {
        Self {
            mixer,
            on_no_device: Some(on_no_device),
            own_inbox,
            mix: Mix::default(),
            decoded: HashMap::new(),
            device: Device::default(),
            stream: None,
            last_try: None,
            last_check: (Instant::now(), Duration::ZERO),
            quiet_from: Instant::now(),
        }
    }

    pub fn run(mut self, inbox: &Receiver<Order>) {
        loop {
            match self.next_order(inbox) {
                Order::SetMix(mix) => self.set_mix(mix),
                Order::Play { effect, asked } => self.play(effect, asked),
                Order::StreamProblem { opened, .. } if self.last_try != Some(opened) => continue,
                Order::StreamProblem { problem: Problem::Lost, .. } => self.give_up_stream(),
                Order::StreamProblem { problem: Problem::NeedsPeriod(period), .. } => {
                    self.device.lengthen_period(period);
                    self.reopen();
                }
                Order::CheckStream => self.check_stream(),
                Order::CloseIdleStream => {
                    self.close();
                    self.last_try = None;
                }
                Order::TryAgain => {}
                Order::Stop => break,
            }
            if self.mix.plays_music() {
                self.ensure_open();
            }
        }
    }

    fn next_order(&self, inbox: &Receiver<Order>) -> Order {
        let (idle_at, check_at) = (self.quiet_from + LINGER, self.last_check.0 + STALL_LIMIT);
        let (due, order) = match (&self.stream, self.last_try) {
            (Some(_), _) if !self.mix.plays_music() && idle_at < check_at => (idle_at, Order::CloseIdleStream),
            (Some(_), _) => (check_at, Order::CheckStream),
            (None, Some(tried)) if self.mix.plays_music() => (tried + RETRY_PAUSE, Order::TryAgain),
            _ => return inbox.recv().unwrap_or(Order::Stop),
        };
        inbox.recv_timeout(due.saturating_duration_since(Instant::now())).unwrap_or(order)
    }

    fn check_stream(&mut self) {
        let Some(stream) = &self.stream else { return };
        let taken = stream.sound_taken();
        let is_stalled = taken == self.last_check.1;
        self.last_check = (Instant::now(), taken);
        if is_stalled {
            self.give_up_stream();
        } else if self.device.should_try_shorter_period(stream.silence()) {
            self.device = Device::default();
            self.reopen();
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
        let on_problem = move |problem| drop(inbox.send(Order::StreamProblem { opened: now, problem }));
        self.stream = self.device.open(&self.mixer, on_problem);
        self.last_check = (Instant::now(), Duration::ZERO);
        if let Some(tell) = self.on_no_device.take_if(|_| self.stream.is_none()) {
            tell();
        }
    }

    /// Replaces the stream at once. The effects that are sounding go on in the new one.
    fn reopen(&mut self) {
        self.stream = None;
        self.last_try = None;
        self.ensure_open();
        self.stay_open_for(Duration::ZERO);
        if self.stream.is_none() {
            self.close();
        }
    }

    /// Another device may take the place of this one, so its rate and period are forgotten.
    fn give_up_stream(&mut self) {
        self.close();
        self.device = Device::default();
    }

    fn close(&mut self) {
        self.stream = None;
        self.mixer.lock().clear_effects();
    }
}
