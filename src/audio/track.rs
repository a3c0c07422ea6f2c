//! A piece of music, streamed round and round.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use super::decode::{self, Samples};
use super::format::samples_in;
use crate::events::MusicFault;

const DEFAULT_MUSIC: &[u8] = include_bytes!("../../resources/sounds/music.ogg");

/// The samples decoded at a time. A track must fill one chunk: a shorter one would only buzz, and
/// be opened thousands of times a second.
const CHUNK: usize = samples_in(100);

/// Which music plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Track {
    Default,
    File(PathBuf),
}

impl Track {
    fn decode(&self) -> Result<Samples, MusicFault> {
        match self {
            Self::Default => decode::embedded(DEFAULT_MUSIC),
            Self::File(path) => decode::file(path),
        }
    }
}

/// A track that has shown that it can be played.
pub(super) struct Loop {
    track: Track,
    /// The first chunk, read as proof, until it is played.
    opening: Option<Vec<f32>>,
    rest: Samples,
}

impl Loop {
    pub fn open(track: Track) -> Result<Self, MusicFault> {
        let mut rest = refuse_on_panic(|| track.decode())??;
        let opening = read_chunk(&mut rest)?;
        if opening.len() < CHUNK {
            return Err(MusicFault::NoSound);
        }
        Ok(Self { track, opening: Some(opening), rest })
    }

    pub fn into_track(self) -> Track {
        self.track
    }

    /// The file is opened anew for each round, so this fails if it has gone or been spoilt.
    pub fn next_chunk(&mut self) -> Result<Vec<f32>, MusicFault> {
        if let Some(opening) = self.opening.take() {
            return Ok(opening);
        }
        let chunk = read_chunk(&mut self.rest)?;
        if chunk.len() < CHUNK {
            *self = Self::open(self.track.clone())?;
        }
        Ok(chunk)
    }
}

fn read_chunk(samples: &mut Samples) -> Result<Vec<f32>, MusicFault> {
    let mut chunk = Vec::with_capacity(CHUNK);
    refuse_on_panic(|| chunk.extend(samples.take(CHUNK)))?;
    // Half a frame at the end of a cut-off file would swap left and right.
    chunk.truncate(chunk.len() / 2 * 2);
    // A damaged file of floats may hold any value.
    for sample in &mut chunk {
        *sample = if sample.is_finite() { *sample } else { 0.0 };
    }
    Ok(chunk)
}

/// The decoders panic on some malformed files, such as one with a sample rate of zero.
fn refuse_on_panic<T>(decode: impl FnOnce() -> T) -> Result<T, MusicFault> {
    panic::catch_unwind(AssertUnwindSafe(decode)).map_err(|_| MusicFault::Unsupported)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_makes_the_decoder_panic_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let wav_with_no_rate =
            b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0data\x04\0\0\0beep";
        std::fs::write(&file, wav_with_no_rate).unwrap();
        assert_eq!(Loop::open(Track::File(file.path().into())).err(), Some(MusicFault::Unsupported));
    }

    #[test]
    fn the_default_music_loops_in_time_and_without_a_click() {
        // 28 bars of 4 beats, at 72 beats a minute.
        const ROUND: usize = samples_in(28 * 4 * 60_000) / 72;
        let mut music = Loop::open(Track::Default).unwrap();
        let mut samples = Vec::new();
        while samples.len() < ROUND + CHUNK {
            samples.extend(music.next_chunk().unwrap());
        }
        assert!(samples[ROUND..][..CHUNK] == samples[..CHUNK]);

        let step_into = |index: usize| (samples[index] - samples[index - 2]).abs();
        let before_the_seam = (ROUND - CHUNK..ROUND).map(step_into).fold(0.0, f32::max);
        assert!(step_into(ROUND).max(step_into(ROUND + 1)) <= before_the_seam);
    }
}
