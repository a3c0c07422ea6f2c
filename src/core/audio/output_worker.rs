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
/// A stream that takes no sound for this long is lost. PipeWire's stream gives no error when its server has gone.
const STALL_LIMIT: Duration = Duration::from_secs(2);
/// An effect that a slow device has held up this long would only puzzle the player.
const STALE_AFTER: Duration = Duration::from_secs(1);

pub(super) enum OutputCommand {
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

pub(super) struct OutputWorker {
    mixer: SharedMixer,
    /// The callback for the first time that there is something to play and no device to play it on.
    on_no_device: Option<Box<dyn FnOnce()>>,
    own_inbox: Sender<OutputCommand>,
    mix: Mix,
    decoded: HashMap<Effect, Arc<[f32]>>,
    device: Device,
    stream: Option<Stream>,
    /// The time of the last try to open the device. It is cleared once a stream has closed normally.
    last_try: Option<Instant>,
    /// The time of the last check of the stream, and how much sound the stream had taken by then.
    last_check: (Instant, Duration),
    /// The time at which every sound but the music will have ended.
    quiet_from: Instant,
}

impl OutputWorker {
    pub fn new(mixer: SharedMixer, on_no_device: Box<dyn FnOnce()>, own_inbox: Sender<OutputCommand>) -> Self {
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

    pub fn run(mut self, inbox: &Receiver<OutputCommand>) {
        loop {
            match self.next_command(inbox) {
                OutputCommand::SetMix(mix) => self.set_mix(mix),
                OutputCommand::Play { effect, asked } => self.play(effect, asked),
                OutputCommand::StreamProblem { opened, .. } if self.last_try != Some(opened) => continue,
                OutputCommand::StreamProblem { problem: Problem::Lost, .. } => self.give_up_stream(),
                OutputCommand::StreamProblem { problem: Problem::NeedsPeriod(period), .. } => {
                    self.device.lengthen_period(period);
                    self.reopen();
                }
                OutputCommand::CheckStream => self.check_stream(),
                OutputCommand::CloseIdleStream => {
                    self.close();
                    self.last_try = None;
                }
                OutputCommand::TryAgain => {}
                OutputCommand::Stop => break,
            }
            if self.mix.plays_music() {
                self.ensure_open();
            }
        }
    }

    fn next_command(&self, inbox: &Receiver<OutputCommand>) -> OutputCommand {
        let idle_at = self.quiet_from + LINGER;
        let check_at = self.last_check.0 + STALL_LIMIT;
        let (due, command) = match (&self.stream, self.last_try) {
            (Some(_), _) if !self.mix.plays_music() && idle_at < check_at => (idle_at, OutputCommand::CloseIdleStream),
            (Some(_), _) => (check_at, OutputCommand::CheckStream),
            (None, Some(tried)) if self.mix.plays_music() => (tried + RETRY_PAUSE, OutputCommand::TryAgain),
            _ => return inbox.recv().unwrap_or(OutputCommand::Stop),
        };
        inbox.recv_timeout(due.saturating_duration_since(Instant::now())).unwrap_or(command)
    }

    fn check_stream(&mut self) {
        let Some(stream) = &self.stream else { return };
        let taken = stream.sound_taken();
        let is_stalled = taken == self.last_check.1;
        self.last_check = (Instant::now(), taken);
        if is_stalled {
            log::debug!("the sound stream has taken no sound for {STALL_LIMIT:?}");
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
        let now = Instant::now();
        let inbox = self.own_inbox.clone();
        self.last_try = Some(now);
        let on_problem = move |problem| drop(inbox.send(OutputCommand::StreamProblem { opened: now, problem }));
        let opened = self.device.open(&self.mixer, on_problem);
        self.last_check = (Instant::now(), Duration::ZERO);
        match opened {
            Ok(stream) => self.stream = Some(stream),
            Err(error) => {
                log::debug!("cannot open the sound device: {error}");
                if let Some(on_no_device) = self.on_no_device.take() {
                    on_no_device();
                }
            }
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

    /// Closes the stream. Another device may take the place of this one, so the rate and period are forgotten.
    fn give_up_stream(&mut self) {
        log::debug!("the sound stream is lost");
        self.close();
        self.device = Device::default();
    }

    fn close(&mut self) {
        self.stream = None;
        self.mixer.lock().clear_effects();
    }
}
