//! Opens the system's default sound device through rodio, at a rate and a period that suit it.

use std::time::{Duration, Instant};

use alsa::pcm::{HwParams, PCM};
use alsa::{Direction, Output, ValueOr};
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, BufferSize, HostId, SampleFormat};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, SampleRate};

use super::format::{PLAYABLE_RATES, SAMPLE_RATE, STEREO};
use super::health::{Problem, SharedHealth};
use super::mixer::SharedMixer;
use super::period::{FIRST_PERIOD, FIRST_PERIOD_ON_PIPEWIRE, PeriodCheck};
use super::server::Server;
use super::source::{MixSource, silence_alsa_errors};

/// Sound servers take floats, but a bare card may take only integers.
const FORMATS: [SampleFormat; 3] = [SampleFormat::F32, SampleFormat::I32, SampleFormat::I16];
/// Cards want a period that is a round number of frames.
const PERIOD_STEP: u32 = 32;

/// What made a period longer may have passed after this time, and clicks could be prompt again.
const KEEP_LONG_PERIOD: Duration = Duration::from_secs(30);
/// A change of period interrupts the sound, so a shorter one is tried only after this much silence.
const SILENCE_BEFORE_CHANGE: Duration = Duration::from_secs(1);

/// The known facts about the default device. They are kept between streams, so that a click after a silence is prompt.
#[derive(Default)]
pub(super) struct Device {
    /// The properties are `None` until a stream has been opened.
    properties: Option<Properties>,
    /// The period, and when it was chosen, if the first one has failed.
    long_period: Option<(Duration, Instant)>,
}

#[derive(Clone, Copy)]
struct Properties {
    /// At this rate the device plays with no conversion.
    rate: u32,
    first_period: Duration,
}

/// Why no stream could be opened.
#[derive(Debug, thiserror::Error)]
pub(super) enum OpenError {
    #[error("ALSA is not available: {0}")]
    NoAlsa(String),
    #[error("ALSA has no default output device")]
    NoDefaultDevice,
    #[error(transparent)]
    Query(#[from] alsa::Error),
    #[error("the device reports a rate of 0")]
    ZeroRate,
    #[error("the device accepts none of the sample formats and periods")]
    NoUsableFormat,
}

/// An open stream, which plays the mixer until it is dropped.
pub(super) struct Stream {
    _sink: MixerDeviceSink,
    health: SharedHealth,
}

impl Device {
    /// `on_problem` is called on the stream's thread, if the stream must be replaced.
    pub fn open(
        &mut self,
        mixer: &SharedMixer,
        on_problem: impl Fn(Problem) + Clone + Send + 'static,
    ) -> Result<Stream, OpenError> {
        silence_alsa_errors();
        let known = self.properties.take();
        // rodio's own search for the device would panic on a broken ALSA configuration.
        let host = cpal::host_from_id(HostId::Alsa).map_err(|error| OpenError::NoAlsa(error.to_string()))?;
        let device = host.default_output_device().ok_or(OpenError::NoDefaultDevice)?;
        let properties = match known {
            Some(properties) => properties,
            None => query_properties()?,
        };
        let rate = SampleRate::new(properties.rate).ok_or(OpenError::ZeroRate)?;

        let period = self.long_period.map_or(properties.first_period, |(period, _)| period);
        let is_untried = known.is_none() && self.long_period.is_none();
        let check = if is_untried { PeriodCheck::on_trial(period) } else { PeriodCheck::trusting(period) };
        let health = SharedHealth::new(period, check);
        let source = MixSource::new(mixer.clone(), health.clone(), rate);
        let watched = health.clone();
        let on_error = move |error: cpal::Error| {
            let problem = watched.lock().on_error(error.kind(), Instant::now());
            if let Some(problem) = problem {
                // The stream is about to be replaced, so logging on its thread disturbs no sound.
                log::debug!("the sound stream must be replaced ({problem:?}): {error}");
                on_problem(problem);
            }
        };

        mixer.lock().fade_in();
        let sink = open_sink(&device, rate, period, on_error)?;
        sink.mixer().add(source);
        self.properties = Some(properties);
        Ok(Stream { _sink: sink, health })
    }

    /// Sets the period of the streams to come.
    pub fn lengthen_period(&mut self, period: Duration) {
        self.long_period = Some((period, Instant::now()));
    }

    pub fn should_try_shorter_period(&self, silence: Duration) -> bool {
        silence >= SILENCE_BEFORE_CHANGE
            && self.long_period.is_some_and(|(_, chosen)| chosen.elapsed() >= KEEP_LONG_PERIOD)
    }
}

impl Stream {
    pub fn sound_taken(&self) -> Duration {
        self.health.lock().taken
    }

    /// How long the mix has been silent.
    pub fn silence(&self) -> Duration {
        self.health.lock().silence
    }
}

/// Asks ALSA about the default device. The rate is a sound server's own, or else the one nearest to the mixer's that
/// the card takes. rodio cannot tell the rate, because with ALSA's linear converter a device claims every rate.
fn query_properties() -> alsa::Result<Properties> {
    let device = PCM::new("default", Direction::Playback, true)?;
    let mut description = Output::buffer_open()?;
    device.dump(&mut description)?;
    let server = Server::behind(&description.to_string());
    let server_rate = server.and_then(Server::rate).filter(|rate| PLAYABLE_RATES.contains(rate));
    log::debug!("sound server: {server:?}, with the rate {server_rate:?}");
    let parameters = HwParams::any(&device)?;
    parameters.set_rate_resample(false)?;
    Ok(Properties {
        rate: parameters.set_rate_near(server_rate.unwrap_or(SAMPLE_RATE.get()), ValueOr::Nearest)?,
        first_period: if server == Some(Server::PipeWire) { FIRST_PERIOD_ON_PIPEWIRE } else { FIRST_PERIOD },
    })
}

fn open_sink(
    device: &cpal::Device,
    rate: SampleRate,
    period: Duration,
    on_error: impl FnMut(cpal::Error) + Clone + Send + 'static,
) -> Result<MixerDeviceSink, OpenError> {
    let frames = (period * rate.get()).as_secs() as u32;
    // Some devices, such as ALSA's dmix, have a period that cannot be chosen.
    for buffer_size in [BufferSize::Fixed(frames.max(1).next_multiple_of(PERIOD_STEP)), BufferSize::Default] {
        for format in FORMATS {
            let builder = DeviceSinkBuilder::default()
                .with_device(device.clone())
                .with_channels(STEREO)
                .with_sample_rate(rate)
                .with_sample_format(format)
                .with_buffer_size(buffer_size)
                .with_error_callback(on_error.clone());
            match builder.open_stream() {
                Ok(mut sink) => {
                    log::debug!("opened the sound device: {rate} Hz, {format:?}, period {period:?} ({buffer_size:?})");
                    sink.log_on_drop(false);
                    return Ok(sink);
                }
                Err(error) => log::debug!("the sound device refuses {rate} Hz, {format:?}, {buffer_size:?}: {error}"),
            }
        }
    }
    Err(OpenError::NoUsableFormat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shorter_period_is_tried_only_in_silence_and_only_after_a_while() {
        let long = Duration::from_millis(200);
        let mut device = Device::default();
        assert!(!device.should_try_shorter_period(Duration::MAX));
        device.lengthen_period(long);
        assert!(!device.should_try_shorter_period(Duration::MAX));
        device.long_period = Some((long, Instant::now() - KEEP_LONG_PERIOD));
        assert!(!device.should_try_shorter_period(2 * long));
        assert!(device.should_try_shorter_period(SILENCE_BEFORE_CHANGE));
    }
}
