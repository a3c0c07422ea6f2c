//! Turns a sound file of any format into stereo samples at its own rate.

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
mod source;
mod text;

use std::collections::VecDeque;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

pub use block::{Block, Tags};
use block::{Blocks, refuse_on_panic};
pub use disc_image::ByteOrder;
pub use excerpt::{Excerpt, Handover};
pub use extensions::{has_extension, track_extensions};
pub use metadata::Metadata;
pub use midi::SoundFontHold;
pub use replay_gain::{GainMode, ReplayGain};
pub use source::Source;
pub use text::decode_text;

use super::format::PLAYABLE_RATES;
use crate::events::MusicFault;

/// A shorter track would only buzz, and be opened thousands of times a second.
const SHORTEST_MUSIC: Duration = Duration::from_millis(100);
/// No sound is this far above full scale, and the sums of a filter stay finite below it.
const LARGEST_SAMPLE: f32 = 16.0;

/// Blocks of stereo at the file's own rate, decoded as they are read.
pub struct Recording {
    pub tags: Tags,
    /// The first blocks, which are decoded ahead so that they are checked before they are heard.
    opening: VecDeque<Block>,
    /// The decoder, or `None` after the end or a fault.
    rest: Option<Blocks>,
    fault: Option<MusicFault>,
}

impl Recording {
    /// Opens one of the game's own sounds.
    pub fn embedded(bytes: &'static [u8]) -> Result<Recording, MusicFault> {
        Recording::start(|| Ok((Tags::default(), built_in::Reader::open(Cursor::new(bytes))?.into_blocks(0.0, 0.0))))
    }

    /// Opens a whole file, outside any list.
    pub fn of_file(path: &Path) -> Result<Recording, MusicFault> {
        Recording::of_source(Source::open(path)?, GainMode::Track)
    }

    pub fn of_source(source: Source, mode: GainMode) -> Result<Recording, MusicFault> {
        let blocks = source.metadata.replay_gain.apply(mode, source.blocks);
        Recording::start_music(|| Ok((source.metadata.tags, blocks)))
    }

    fn start_music(open: impl FnOnce() -> Result<(Tags, Blocks), MusicFault>) -> Result<Recording, MusicFault> {
        let music = Recording::start(open)?;
        if music.opening_length() < SHORTEST_MUSIC {
            Err(music.fault.unwrap_or(MusicFault::NoSound))
        } else {
            Ok(music)
        }
    }

    fn start(open: impl FnOnce() -> Result<(Tags, Blocks), MusicFault>) -> Result<Recording, MusicFault> {
        let (tags, blocks) = refuse_on_panic(open)?;
        let mut recording = Recording { tags, opening: VecDeque::new(), rest: Some(blocks), fault: None };
        while recording.opening_length() < SHORTEST_MUSIC
            && let Some(block) = recording.decode_block()
        {
            recording.opening.push_back(block);
        }
        Ok(recording)
    }

    fn opening_length(&self) -> Duration {
        let length = |block: &Block| Duration::from_secs(block.samples.len() as u64 / 2) / block.rate.get();
        self.opening.iter().map(length).sum()
    }

    fn decode_block(&mut self) -> Option<Block> {
        let mut rest = self.rest.take()?;
        match refuse_on_panic(|| next_playable(&mut rest)) {
            Ok(Some(block)) => {
                self.rest = Some(rest);
                return Some(block);
            }
            Ok(None) => {}
            Err(fault) => self.fault = Some(fault),
        }
        None
    }

    /// Returns the fault that has ended the recording early, if there is one.
    pub fn fault(&self) -> Option<MusicFault> {
        self.fault
    }
}

impl Iterator for Recording {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        self.opening.pop_front().or_else(|| self.decode_block())
    }
}

/// The next block that has any sound, with whole frames and finite samples.
fn next_playable(blocks: &mut Blocks) -> Result<Option<Block>, MusicFault> {
    for block in blocks {
        let mut block = block?;
        if !PLAYABLE_RATES.contains(&block.rate.get()) {
            return Err(MusicFault::Damaged);
        }
        // Half a frame would swap left and right.
        block.samples.truncate(block.samples.len() / 2 * 2);
        // A damaged file of floats may hold any value.
        for sample in &mut block.samples {
            *sample = if sample.is_finite() { sample.clamp(-LARGEST_SAMPLE, LARGEST_SAMPLE) } else { 0.0 };
        }
        if !block.samples.is_empty() {
            return Ok(Some(block));
        }
    }
    Ok(None)
}
