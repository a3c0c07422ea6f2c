//! The stream from the mixer to the system's default sound device.
//!
//! It goes straight to rodio's back end, a period at a time. rodio's own sink would mix and convert
//! the finished samples again, one by one, which costs about as much as decoding them.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, Device, ErrorKind, FromSample, HostId, SizedSample, Stream, StreamConfig};

use super::format::{SAMPLE_RATE, STEREO};
use super::mixer::SharedMixer;

/// The device holds two periods, so at the first size an effect waits 21 ms at most. Waking up costs more than
/// mixing does, so a smaller one would be dear.
const PERIODS: [BufferSize; 2] = [BufferSize::Fixed(512), BufferSize::Default];

/// Errors count as a loss once no sound has gone out for this long. PulseAudio's plugin gives some as it starts.
const ERROR_PATIENCE: Duration = Duration::from_millis(250);
/// A device that fails takes blocks as fast as they are mixed, and would run through the music.
const MOST_FAILED_BLOCKS: u64 = 16;
/// Between two errors, so many may only have gone into ALSA's buffer.
const BUFFERED_BLOCKS: u64 = 4;

/// Plays the mixer until the stream is dropped. `on_loss` is called if the device fails meanwhile.
pub(super) fn open(mixer: &SharedMixer, on_loss: impl Fn() + Clone + Send + 'static) -> Option<Stream> {
    hush_alsa();
    // `default_host` would panic on a broken ALSA configuration.
    let host = cpal::host_from_id(HostId::Alsa).ok()?;
    let device = host.default_output_device()?;
    let stream = PERIODS.into_iter().find_map(|period| {
        // Sound servers take floats, but a bare card may take only integers.
        open_as::<f32>(&device, period, mixer.clone(), on_loss.clone())
            .or_else(|| open_as::<i32>(&device, period, mixer.clone(), on_loss.clone()))
            .or_else(|| open_as::<i16>(&device, period, mixer.clone(), on_loss.clone()))
    })?;
    stream.play().ok()?;
    Some(stream)
}

fn open_as<T: SizedSample + FromSample<f32>>(
    device: &Device,
    buffer_size: BufferSize,
    mixer: SharedMixer,
    on_loss: impl Fn() + Send + 'static,
) -> Option<Stream> {
    let config = StreamConfig { channels: STEREO.get(), sample_rate: SAMPLE_RATE.get(), buffer_size };
    let (mut block, mut trouble, watched) = (Vec::new(), Trouble::default(), mixer.clone());
    let fill = move |period: &mut [T], _: &_| {
        if block.is_empty() {
            // The first call, and so the first chance to act on the stream's own thread.
            hush_alsa();
        }
        block.resize(period.len(), 0.0);
        mixer.lock().render(&mut block);
        for (converted, &sample) in period.iter_mut().zip(&block) {
            *converted = T::from_sample(sample);
        }
    };
    let on_error = move |error: cpal::Error| {
        if trouble.is_loss(error.kind(), watched.lock().blocks_rendered(), Instant::now()) {
            on_loss();
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}

/// The present run of errors, which ends when blocks get through again.
#[derive(Default)]
struct Trouble(Option<(RangeInclusive<u64>, Instant)>);

impl Trouble {
    /// `blocks` counts those that were mixed.
    fn is_loss(&mut self, error: ErrorKind, blocks: u64, now: Instant) -> bool {
        self.0.take_if(|(failed, _)| blocks > failed.end() + BUFFERED_BLOCKS);
        let (failed, since) = self.0.get_or_insert((blocks..=blocks, now));
        *failed = *failed.start()..=blocks;
        match error {
            ErrorKind::DeviceNotAvailable => true,
            // An underrun is a hiccup on a busy machine, and the stream recovers by itself.
            ErrorKind::Xrun => false,
            _ => now - *since > ERROR_PATIENCE || blocks - failed.start() >= MOST_FAILED_BLOCKS,
        }
    }
}

/// Sends ALSA's complaints on this thread to a fresh buffer, instead of to the terminal.
fn hush_alsa() {
    let _ = alsa::Output::local_error_handler();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_a_loss_only_when_no_sound_gets_through() {
        let (mut trouble, start) = (Trouble::default(), Instant::now());
        let errors = [(0, 0), (0, 5), (90, 1000), (90, 1200), (90, 1300)];
        let losses =
            errors.map(|(blocks, ms)| trouble.is_loss(ErrorKind::Other, blocks, start + Duration::from_millis(ms)));
        assert_eq!(losses, [false, false, false, false, true]);
        assert!(Trouble::default().is_loss(ErrorKind::DeviceNotAvailable, 0, start));
    }

    #[test]
    fn a_device_that_refuses_block_after_block_is_lost_at_once() {
        let (mut trouble, now) = (Trouble::default(), Instant::now());
        assert_eq!((50..99).step_by(3).find(|&blocks| trouble.is_loss(ErrorKind::Other, blocks, now)), Some(68));
    }
}
