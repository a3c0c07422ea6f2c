//! Joins blocks of any rate into one run of samples at the mixer's.

use std::iter::Peekable;
use std::{mem, vec};

use rodio::SampleRate;
use rodio::conversions::SampleRateConverter;

use super::block::Blocks;
use crate::audio::format::{SAMPLE_RATE, STEREO};
use crate::events::MusicFault;

pub struct Resampled(SampleRateConverter<Stretch>);

/// The samples of the next blocks, for as long as they have one rate.
struct Stretch {
    rate: SampleRate,
    samples: vec::IntoIter<f32>,
    blocks: Peekable<Blocks>,
}

impl Resampled {
    pub fn new(blocks: Blocks) -> Resampled {
        Resampled::from(SAMPLE_RATE, blocks.peekable())
    }

    fn from(rate: SampleRate, blocks: Peekable<Blocks>) -> Resampled {
        let stretch = Stretch { rate, samples: Vec::new().into_iter(), blocks };
        Resampled(SampleRateConverter::new(stretch, rate, SAMPLE_RATE, STEREO))
    }

    /// Fills `samples` up to `count`, or as far as the blocks go.
    pub fn fill(&mut self, samples: &mut Vec<f32>, count: usize) -> Result<(), MusicFault> {
        loop {
            samples.extend(self.0.by_ref().take(count - samples.len()));
            if samples.len() == count {
                return Ok(());
            }
            let blocks = &mut self.0.inner_mut().blocks;
            let rate = match blocks.peek() {
                Some(Ok(block)) => block.rate,
                Some(Err(fault)) => return Err(*fault),
                None => return Ok(()),
            };
            let none: Blocks = Box::new(std::iter::empty());
            *self = Resampled::from(rate, mem::replace(blocks, none.peekable()));
        }
    }
}

impl Iterator for Stretch {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            let block = self.blocks.next_if(|block| block.as_ref().is_ok_and(|block| block.rate == self.rate))?;
            self.samples = block.ok()?.samples.into_iter();
        }
        // A damaged file of floats may hold any value.
        self.samples.next().map(|sample| if sample.is_finite() { sample } else { 0.0 })
    }
}
