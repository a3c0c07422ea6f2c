//! Brings tagged tracks to one loudness, without clipping.

use std::ops::RangeInclusive;

use super::block::{Block, Blocks};

/// No music needs a larger gain. Scanners write such values for a silent track, and broken taggers for any.
const CREDIBLE_DECIBELS: RangeInclusive<f32> = -30.0..=30.0;
/// A lossy file may peak somewhat above full scale, which is 1.
const CREDIBLE_PEAKS: RangeInclusive<f32> = 0.0001..=4.0;
/// Opus gains aim at -23 LUFS, and ReplayGain at -18.
const R128_TO_REPLAY_GAIN: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ReplayGain {
    pub track: Gain,
    pub album: Gain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    pub decibels: Option<f32>,
    pub peak: Option<f32>,
}

/// Which gain is used if a track has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GainMode {
    Track,
    Album,
}

impl ReplayGain {
    /// Takes in a tag with a key in lower case, unless its value is absurd or one is already known.
    pub fn add(&mut self, key: &str, value: &str) {
        let number = number_in(value);
        let from_r128 = number.map(|steps| steps / 256.0 + R128_TO_REPLAY_GAIN);
        let (field, number, credible) = match key {
            "replaygain_track_gain" => (&mut self.track.decibels, number, CREDIBLE_DECIBELS),
            "replaygain_album_gain" => (&mut self.album.decibels, number, CREDIBLE_DECIBELS),
            "r128_track_gain" => (&mut self.track.decibels, from_r128, CREDIBLE_DECIBELS),
            "r128_album_gain" => (&mut self.album.decibels, from_r128, CREDIBLE_DECIBELS),
            "replaygain_track_peak" => (&mut self.track.peak, number, CREDIBLE_PEAKS),
            "replaygain_album_peak" => (&mut self.album.peak, number, CREDIBLE_PEAKS),
            _ => return,
        };
        *field = field.or(number.filter(|number| credible.contains(number)));
    }

    /// Fills in what is missing from another set of tags.
    pub fn or(self, other: ReplayGain) -> ReplayGain {
        ReplayGain { track: self.track.or(other.track), album: self.album.or(other.album) }
    }

    pub(super) fn apply(self, mode: GainMode, blocks: Blocks) -> Blocks {
        let gain = match mode {
            GainMode::Track => self.track.or(self.album),
            GainMode::Album => self.album.or(self.track),
        };
        let Some(decibels) = gain.decibels else { return blocks };
        let mut factor = 10_f32.powf(decibels / 20.0);
        if let Some(peak) = gain.peak {
            factor = factor.min(1.0 / peak);
        }
        Box::new(blocks.map(move |block| {
            let mut block = block?;
            factor = amplify(&mut block, factor);
            Ok(block)
        }))
    }
}

impl Gain {
    /// Takes one of the two gains whole, because a peak belongs to the gain that it was measured with.
    fn or(self, other: Gain) -> Gain {
        if self.decibels.is_some() { self } else { other }
    }
}

/// Returns the factor for the next block. The peak tag may be missing or wrong, so a boost that would clip is
/// lowered for the rest of the track, on a ramp that ends at the first sample that is too loud.
fn amplify(block: &mut Block, factor: f32) -> f32 {
    let first_too_loud = block.samples.iter().position(|sample| sample.abs() * factor > 1.0);
    let mut lowered = factor;
    if first_too_loud.is_some() && factor > 1.0 {
        let peak = block.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        lowered = (1.0 / peak).max(1.0);
    }
    let (ramp, rest) = block.samples.split_at_mut(first_too_loud.unwrap_or(0));
    let step = (factor - lowered) / ramp.len().max(1) as f32;
    for (index, sample) in ramp.iter_mut().enumerate() {
        *sample *= factor - step * index as f32;
    }
    for sample in rest {
        *sample *= lowered;
    }
    lowered
}

/// Reads the likes of `-6.50 dB`, `+3,2dB` and `0.988`.
fn number_in(value: &str) -> Option<f32> {
    let number = value.trim_matches(['"', '\0', ' ']).trim_end_matches(char::is_alphabetic).trim();
    number.replace(',', ".").replace('−', "-").parse().ok()
}
