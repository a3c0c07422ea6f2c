//! The mix as the one source that rodio plays.

use std::time::{Duration, Instant};

use rodio::{ChannelCount, SampleRate, Source};

use super::format::{SAMPLE_RATE, STEREO, samples_in};
use super::health::SharedHealth;
use super::mixer::SharedMixer;
use super::resample::Resampler;

/// A block is much shorter than a period, because what is left of one delays the next effect.
const BLOCK_MILLISECONDS: usize = 2;
const BLOCK_LENGTH: Duration = Duration::from_millis(BLOCK_MILLISECONDS as u64);
/// Samples below this, which is 80 dB under full scale, count as silence.
const SILENCE: f32 = 1e-4;

/// An endless source at the device's own rate, so that rodio's linear converter passes it on untouched.
pub(super) struct MixSource {
    mixer: SharedMixer,
    health: SharedHealth,
    rate: SampleRate,
    resampler: Resampler,
    /// The present block at the device's rate, and how much of it has been played.
    block: Vec<f32>,
    played: usize,
    has_started: bool,
}

impl MixSource {
    pub fn new(mixer: SharedMixer, health: SharedHealth, rate: SampleRate) -> MixSource {
        let resampler = Resampler::new(rate);
        MixSource { mixer, health, rate, resampler, block: Vec::new(), played: 0, has_started: false }
    }

    fn mix_block(&mut self) {
        if !self.has_started {
            // This is the first chance to act on the stream's own thread.
            silence_alsa_errors();
            self.has_started = true;
        }
        let mut mixed = [0.0; samples_in(BLOCK_MILLISECONDS)];
        let mut health = self.health.lock();
        health.on_block(BLOCK_LENGTH, Instant::now());
        if health.period_check.may_play() {
            self.mixer.lock().render(&mut mixed);
            let is_silent = mixed.iter().all(|sample| sample.abs() < SILENCE);
            health.silence = if is_silent { health.silence + BLOCK_LENGTH } else { Duration::ZERO };
        } else {
            self.mixer.lock().fade_in();
        }
        self.block.clear();
        self.played = 0;
        self.resampler.convert(SAMPLE_RATE, &mixed, &mut self.block);
    }
}

impl Iterator for MixSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.played == self.block.len() {
            self.mix_block();
        }
        let sample = self.block[self.played];
        self.played += 1;
        Some(sample)
    }
}

impl Source for MixSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Sends ALSA's error messages on this thread to a fresh buffer, instead of to the terminal.
pub(super) fn silence_alsa_errors() {
    let _ = alsa::Output::local_error_handler();
}
