//! The one form in which sound is mixed.

use std::ops::RangeInclusive;

/// Everything is converted to this many frames a second before it is mixed.
pub(super) const SAMPLE_RATE: rodio::SampleRate = rodio::SampleRate::new(48_000).unwrap();
pub(super) const STEREO: rodio::ChannelCount = rodio::ChannelCount::new(2).unwrap();

/// The rates that a recording may have. Beyond them, the resampler's time or memory would have no bound.
pub(super) const PLAYABLE_RATES: RangeInclusive<u32> = 1_000..=768_000;

/// How many interleaved samples last this many milliseconds.
pub(super) const fn samples_in(milliseconds: usize) -> usize {
    milliseconds * SAMPLE_RATE.get() as usize / 1000 * STEREO.get() as usize
}
