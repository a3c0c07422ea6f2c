//! Turns a sound file of any format into the samples that the mixer takes.

mod bitstream;
mod block;
mod built_in;
mod bytes;
mod codec;
mod disc_image;
mod downmix;
mod excerpt;
mod extensions;
mod ffmpeg;
mod identify;
mod locked;
mod matroska;
mod metadata;
mod midi;
mod opening;
mod raw_tags;
mod replay_gain;
mod resample;
mod source;
mod text;

use std::io::Cursor;
#[cfg(feature = "internals")]
use std::path::Path;

pub use block::Tags;
use block::{Blocks, refuse_on_panic};
pub use disc_image::ByteOrder;
pub use excerpt::{Excerpt, Handover};
pub use extensions::{has_extension, track_extensions};
pub use metadata::Metadata;
pub use midi::SoundFontHold;
pub use replay_gain::{GainMode, ReplayGain};
use resample::Resampled;
pub use source::Source;
pub use text::decode_text;

use super::format::samples_in;
use crate::events::MusicFault;

/// The samples decoded at a time. Music must fill one chunk: anything shorter would only buzz, and be opened
/// thousands of times a second.
const CHUNK: usize = samples_in(100);

/// Interleaved stereo at the mixer's rate, decoded as it is read.
pub struct Recording {
    pub tags: Tags,
    /// Decoded ahead, so that the opening is proved before it is heard, and the end is known.
    ahead: Vec<f32>,
    rest: Resampled,
    fault: Option<MusicFault>,
}

impl Recording {
    /// One of the game's own sounds.
    pub fn embedded(bytes: &'static [u8]) -> Result<Recording, MusicFault> {
        Recording::start(|| Ok((Tags::default(), built_in::Reader::open(Cursor::new(bytes))?.into_blocks(0.0, 0.0))))
    }

    /// A whole file by itself.
    #[cfg(feature = "internals")]
    pub fn of_file(path: &Path) -> Result<Recording, MusicFault> {
        Recording::of_source(Source::open(path)?, GainMode::Track)
    }

    pub fn of_source(source: Source, mode: GainMode) -> Result<Recording, MusicFault> {
        let blocks = source.metadata.replay_gain.apply(mode, source.blocks);
        Recording::start_music(|| Ok((source.metadata.tags, blocks)))
    }

    fn start_music(open: impl FnOnce() -> Result<(Tags, Blocks), MusicFault>) -> Result<Recording, MusicFault> {
        let music = Recording::start(open)?;
        if music.ahead.len() < CHUNK { Err(music.fault.unwrap_or(MusicFault::NoSound)) } else { Ok(music) }
    }

    fn start(open: impl FnOnce() -> Result<(Tags, Blocks), MusicFault>) -> Result<Recording, MusicFault> {
        let (tags, blocks) = refuse_on_panic(open)?;
        let mut recording = Recording { tags, ahead: Vec::new(), rest: Resampled::new(blocks), fault: None };
        recording.next();
        Ok(recording)
    }

    /// Why it has ended before its time, if it has.
    pub fn fault(&self) -> Option<MusicFault> {
        self.fault
    }
}

impl Iterator for Recording {
    type Item = Vec<f32>;

    fn next(&mut self) -> Option<Vec<f32>> {
        let chunk = std::mem::replace(&mut self.ahead, Vec::with_capacity(CHUNK));
        if self.fault.is_none() {
            self.fault = refuse_on_panic(|| self.rest.fill(&mut self.ahead, CHUNK)).err();
        }
        // Half a frame would swap left and right.
        self.ahead.truncate(self.ahead.len() / 2 * 2);
        Some(chunk).filter(|chunk| !chunk.is_empty())
    }
}
