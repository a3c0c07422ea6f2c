//! What every decoder gives: stretches of stereo, each at its own rate.

use std::iter;
use std::panic::{self, AssertUnwindSafe};

use rodio::SampleRate;

use crate::events::MusicFault;

/// A decoder's output, which ends at the first fault.
pub type Blocks = Box<dyn Iterator<Item = Result<Block, MusicFault>> + Send>;

pub struct Block {
    pub rate: SampleRate,
    /// The interleaved samples of the left and right channels.
    pub samples: Vec<f32>,
}

/// The title and artist of a recording. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pub title: String,
    pub artist: String,
}

impl Block {
    pub fn seconds(&self) -> f64 {
        (self.samples.len() / 2) as f64 / f64::from(self.rate.get())
    }

    /// How many of the block's samples come before this time, to the nearest frame.
    pub fn samples_before(&self, seconds: f64) -> usize {
        let frames = (seconds * f64::from(self.rate.get())).round() as usize;
        frames.saturating_mul(2).min(self.samples.len())
    }
}

/// Runs a decoder, and turns its panic on a malformed file into a fault.
pub fn refuse_on_panic<T>(decode: impl FnOnce() -> Result<T, MusicFault>) -> Result<T, MusicFault> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or_else(|_| {
        log::debug!("the decoder has panicked");
        Err(MusicFault::Damaged)
    })
}

/// Turns a decoder's panic into a fault, and asks nothing more of a decoder that has failed or ended.
pub fn until_fault(mut blocks: Blocks) -> Blocks {
    let mut has_ended = false;
    Box::new(iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let next = refuse_on_panic(|| blocks.next().transpose()).transpose();
        has_ended = !matches!(next, Some(Ok(_)));
        next
    }))
}
