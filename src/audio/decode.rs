//! Turns a sound file of any rate and channel count into the samples that the mixer takes.

use std::f32::consts::FRAC_1_SQRT_2;
use std::fs::{self, File};
use std::io::{Cursor, Read, Seek};
use std::iter;
use std::path::Path;

use rodio::conversions::SampleRateConverter;
use rodio::decoder::DecoderBuilder;
use rodio::{Decoder, Source};

use super::format::{SAMPLE_RATE, STEREO};
use super::mp4;
use crate::events::MusicFault;

/// Interleaved stereo at [`SAMPLE_RATE`], decoded as it is read.
pub(super) type Samples = Box<dyn Iterator<Item = f32>>;

/// Decodes one of the game's own sounds, to its exact length.
pub(super) fn embedded(bytes: &'static [u8]) -> Result<Samples, MusicFault> {
    let builder = Decoder::builder().with_data(Cursor::new(bytes));
    decode(builder.with_byte_len(bytes.len() as u64).with_gapless(true))
}

/// Decodes a player's file by its content, whatever it is called.
pub(super) fn file(path: &Path) -> Result<Samples, MusicFault> {
    // Look before opening, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(MusicFault::Folder);
    }
    if !metadata.is_file() {
        return Err(MusicFault::Unsupported);
    }
    if metadata.len() == 0 {
        return Err(MusicFault::Empty);
    }
    let file = File::open(path)?;
    if mp4::has_damaged_index(&file, metadata.len()) {
        return Err(MusicFault::Unsupported);
    }
    let builder = Decoder::builder().with_data(file);
    // Gapless decoding stops at a guessed length, which cuts short a VBR mp3 that has no header.
    decode(builder.with_byte_len(metadata.len()).with_gapless(false))
}

fn decode<R>(builder: DecoderBuilder<R>) -> Result<Samples, MusicFault>
where
    R: Read + Seek + Send + Sync + 'static,
{
    // An m4a may keep its index at the end, so the decoder must be free to seek.
    let builder = builder.with_seekable(true);
    let decoder = builder.build().map_err(|_| MusicFault::Unsupported)?;
    // rodio's all-in-one conversion takes an empty first packet, as in Ogg Vorbis, for the end,
    // and drops every channel after the second.
    let (rate, channels) = (decoder.sample_rate(), decoder.channels());
    let stereo: Samples =
        if channels == STEREO { Box::new(decoder) } else { Box::new(to_stereo(decoder, channels.get().into())) };
    Ok(if rate == SAMPLE_RATE { stereo } else { Box::new(SampleRateConverter::new(stereo, rate, SAMPLE_RATE, STEREO)) })
}

fn to_stereo(mut samples: impl Iterator<Item = f32>, channels: usize) -> impl Iterator<Item = f32> {
    let shares = stereo_shares(channels);
    let total: f32 = shares.iter().map(|[left, _]| left).sum();
    iter::from_fn(move || {
        shares.iter().try_fold([0.0; 2], |[left, right], share| {
            let sample = samples.next()? / total;
            Some([left + sample * share[0], right + sample * share[1]])
        })
    })
    .flatten()
}

/// How much of each channel goes to the left and to the right, in the usual order of channels.
fn stereo_shares(channels: usize) -> Vec<[f32; 2]> {
    const LEFT: [f32; 2] = [1.0, 0.0];
    const RIGHT: [f32; 2] = [0.0, 1.0];
    const CENTRE: [f32; 2] = [FRAC_1_SQRT_2; 2];
    const BASS: [f32; 2] = [0.0; 2];
    const BACK_LEFT: [f32; 2] = [FRAC_1_SQRT_2, 0.0];
    const BACK_RIGHT: [f32; 2] = [0.0, FRAC_1_SQRT_2];
    match channels {
        3 => vec![LEFT, RIGHT, CENTRE],
        4 => vec![LEFT, RIGHT, BACK_LEFT, BACK_RIGHT],
        5 => vec![LEFT, RIGHT, CENTRE, BACK_LEFT, BACK_RIGHT],
        6 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT],
        8 => vec![LEFT, RIGHT, CENTRE, BASS, BACK_LEFT, BACK_RIGHT, LEFT, RIGHT],
        _ => vec![CENTRE; channels],
    }
}
