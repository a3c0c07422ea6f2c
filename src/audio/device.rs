//! The stream from the mixer to the system's default sound device.
//!
//! It goes straight to rodio's back end, a period at a time. rodio's own sink would mix and convert
//! the finished samples again, one by one, which costs about as much as decoding them.

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, Device, ErrorKind, FromSample, HostId, SizedSample, Stream, StreamConfig};

use super::format::{SAMPLE_RATE, STEREO};
use super::mixer::SharedMixer;

/// The device holds two periods, so at the first size an effect is heard within 85 ms. Waking up
/// costs more than mixing does: at half this size a sound server's client passes 1% of a core.
const PERIODS: [BufferSize; 2] = [BufferSize::Fixed(2048), BufferSize::Default];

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
    let mut block = Vec::new();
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
        // An underrun is a hiccup on a busy machine, and the stream recovers by itself.
        if error.kind() != ErrorKind::Xrun {
            on_loss();
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}

/// Sends ALSA's complaints on this thread to a fresh buffer, instead of to the terminal.
fn hush_alsa() {
    let _ = alsa::Output::local_error_handler();
}
