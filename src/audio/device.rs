//! The stream from the mixer to the system's default sound device.

use std::time::Duration;

use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, BufferSize, ErrorKind, HostId};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::SharedMixer;
use super::{SAMPLE_RATE, STEREO, samples_in};

/// The device holds two such periods, so an effect is heard within about 40 ms.
const PERIOD_FRAMES: u32 = 960;
const BLOCK: usize = samples_in(10);

/// Plays the mixer until the result is dropped. `on_loss` is called if the device fails meanwhile.
pub(super) fn open(
    mixer: SharedMixer,
    on_loss: impl Fn() + Clone + Send + 'static,
) -> Option<MixerDeviceSink> {
    hush_alsa();
    // `default_host` would panic on a broken ALSA configuration.
    let host = cpal::host_from_id(HostId::Alsa).ok()?;
    let mut sink = DeviceSinkBuilder::default()
        .with_device(host.default_output_device()?)
        .with_sample_rate(SAMPLE_RATE)
        .with_channels(STEREO)
        .with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES))
        .with_error_callback(move |error| {
            // An underrun is a hiccup on a busy machine, and the stream recovers by itself.
            if error.kind() != ErrorKind::Xrun {
                on_loss();
            }
        })
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(MixerOutput {
        mixer,
        block: [0.0; BLOCK],
        played: BLOCK,
    });
    Some(sink)
}

/// Sends ALSA's complaints on this thread to a fresh buffer, instead of to the terminal.
fn hush_alsa() {
    let _ = alsa::Output::local_error_handler();
}

/// The mixer as an endless rodio source.
struct MixerOutput {
    mixer: SharedMixer,
    block: [f32; BLOCK],
    played: usize,
}

impl Iterator for MixerOutput {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.mixer.lock().render(&mut self.block);
            self.played = 0;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for MixerOutput {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
