//! Converts stereo sound from any rate to one rate, with rubato's windowed sinc filter.

use rodio::SampleRate;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{
    Async, FixedAsync, Resampler as _, Resizable, SincInterpolationParameters, WindowFunction, calculate_cutoff,
};

use super::decode::Block;
use super::format::{SAMPLE_RATE, STEREO};

const CHANNELS: usize = STEREO.get() as usize;
/// The filter's length, in frames of the lower rate. With this window it is flat to 0.41 of that rate, and lets
/// through nothing above half of it.
const FILTER_FRAMES: usize = 80;
const WINDOW: WindowFunction = WindowFunction::BlackmanHarris;
/// The filter is tabulated at this many points per frame, and interpolated between them.
const OVERSAMPLING: usize = 32;
/// The most frames that rubato is given at a time.
const CHUNK_FRAMES: usize = 1024;

/// Joins blocks of any rates into one run of samples. The output is as long as the input, and is not delayed.
///
/// The filter looks ahead, so the last samples of a block come out with the next one, or with [`Self::flush`].
pub struct Resampler {
    output_rate: SampleRate,
    /// The filter, or `None` while the input needs no conversion.
    conversion: Option<Conversion>,
}

/// The filter for one run of input at one rate.
struct Conversion {
    input_rate: SampleRate,
    filter: Async<f32>,
    /// How many frames of the filter's own delay have still to be dropped.
    delay: usize,
    frames_in: u64,
    frames_out: u64,
}

/// Converts a whole sound to the mixer's rate.
pub fn at_mixer_rate(blocks: impl Iterator<Item = Block>) -> Vec<f32> {
    let mut resampler = Resampler::for_mixer();
    let mut samples = Vec::new();
    for block in blocks {
        resampler.convert(block.rate, &block.samples, &mut samples);
    }
    resampler.flush(&mut samples);
    samples
}

impl Resampler {
    pub fn new(output_rate: SampleRate) -> Resampler {
        Resampler { output_rate, conversion: None }
    }

    pub fn for_mixer() -> Resampler {
        Resampler::new(SAMPLE_RATE)
    }

    /// Converts interleaved `input`, and appends it to `output`. Sound at the output's rate passes unchanged.
    pub fn convert(&mut self, rate: SampleRate, input: &[f32], output: &mut Vec<f32>) {
        if self.conversion.as_ref().is_some_and(|conversion| conversion.input_rate != rate) {
            self.flush(output);
        }
        if rate == self.output_rate {
            output.extend_from_slice(input);
            return;
        }
        let conversion = self.conversion.get_or_insert_with(|| Conversion::new(rate, self.output_rate));
        for chunk in input.chunks(CHUNK_FRAMES * CHANNELS) {
            conversion.frames_in += (chunk.len() / CHANNELS) as u64;
            conversion.run(chunk, output);
        }
    }

    /// How many samples of output the input so far has still to give.
    pub fn pending_samples(&self) -> usize {
        let Some(conversion) = &self.conversion else { return 0 };
        let due = (conversion.frames_in as f64 * conversion.filter.resample_ratio()).round() as u64;
        due.saturating_sub(conversion.frames_out) as usize * CHANNELS
    }

    /// Appends the pending samples to `output`, as if silence followed.
    pub fn flush(&mut self, output: &mut Vec<f32>) {
        let end = output.len() + self.pending_samples();
        let Some(mut conversion) = self.conversion.take() else { return };
        while output.len() < end {
            conversion.run(&[0.0; FILTER_FRAMES * CHANNELS], output);
        }
        output.truncate(end);
    }
}

impl Conversion {
    fn new(input_rate: SampleRate, output_rate: SampleRate) -> Conversion {
        let ratio = f64::from(output_rate.get()) / f64::from(input_rate.get());
        // rubato counts in frames of the input, so a higher rate needs more of them for the same steepness.
        let length = ((FILTER_FRAMES as f64 / ratio.min(1.0)) as usize).next_multiple_of(8);
        let parameters = SincInterpolationParameters::new(length, WINDOW)
            .f_cutoff(calculate_cutoff(FILTER_FRAMES, WINDOW))
            .oversampling_factor(OVERSAMPLING);
        let filter = Async::new_sinc(ratio, 1.0, &parameters, CHUNK_FRAMES, CHANNELS, FixedAsync::Input)
            .expect("the ratio of two rates is finite and positive");
        Conversion { input_rate, delay: filter.output_delay(), filter, frames_in: 0, frames_out: 0 }
    }

    /// Filters at most [`CHUNK_FRAMES`], and appends what comes out to `output`.
    fn run(&mut self, chunk: &[f32], output: &mut Vec<f32>) {
        let frames = chunk.len() / CHANNELS;
        if frames == 0 {
            return;
        }
        self.filter.set_chunk_size(frames).expect("the chunk is no longer than the filter allows");
        let produced = self.filter.output_frames_next();
        let start = output.len();
        output.resize(start + produced * CHANNELS, 0.0);
        let source = InterleavedSlice::new(chunk, CHANNELS, frames).expect("the frames were counted in the chunk");
        let mut target =
            InterleavedSlice::new_mut(&mut output[start..], CHANNELS, produced).expect("the room has just been made");
        self.filter.process_into_buffer(&source, &mut target, None).expect("both sizes are the filter's own");

        let dropped = self.delay.min(produced);
        output.drain(start..start + dropped * CHANNELS);
        self.delay -= dropped;
        self.frames_out += (produced - dropped) as u64;
    }
}
