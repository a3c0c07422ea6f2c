//! Turns a sound file of any format into the samples that the mixer takes.

mod block;
mod built_in;
mod ffmpeg;
mod midi;
mod resample;

use std::io::Cursor;
use std::os::unix::fs::FileExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use block::Blocks;
pub use block::Tags;
use resample::Resampled;

use super::format::samples_in;
use crate::events::MusicFault;
use crate::storage::open_limited;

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
        Recording::start(|| built_in::open(Cursor::new(bytes)))
    }

    pub fn of_file(path: &Path) -> Result<Recording, MusicFault> {
        let (file, mut signature) = (open_limited(path, u64::MAX)?, [0; 4]);
        if file.read_at(&mut signature, 0)? == 0 {
            return Err(MusicFault::Empty);
        }
        if signature == midi::SIGNATURE {
            return Recording::start_music(|| midi::open(path));
        }
        match Recording::start_music(|| built_in::open(file)) {
            Err(MusicFault::Damaged) => Recording::start_music(|| ffmpeg::open(path)),
            // The header may be wrong about that.
            Err(MusicFault::NoSound) => Recording::start_music(|| ffmpeg::open(path)).or(Err(MusicFault::NoSound)),
            opened => opened,
        }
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

/// The decoders panic on some malformed files.
fn refuse_on_panic<T>(decode: impl FnOnce() -> Result<T, MusicFault>) -> Result<T, MusicFault> {
    panic::catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(MusicFault::Damaged))
}
