//! The bare samples of a CD, as in the .bin file that goes with a CUE sheet.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::iter;

use rodio::SampleRate;

use super::block::{Block, Blocks};
use crate::events::MusicFault;

const RATE: SampleRate = SampleRate::new(44_100).unwrap();
const FRAME_BYTES: u64 = 4;
const BLOCK_FRAMES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    LittleEndian,
    BigEndian,
}

/// Plays the image from `start` seconds on.
pub fn open(mut file: File, order: ByteOrder, start: f64) -> Result<Blocks, MusicFault> {
    file.seek(SeekFrom::Start((start * f64::from(RATE.get())).round() as u64 * FRAME_BYTES))?;
    let number = if order == ByteOrder::LittleEndian { i16::from_le_bytes } else { i16::from_be_bytes };
    Ok(Box::new(iter::from_fn(move || {
        let mut bytes = Vec::new();
        if let Err(error) = file.by_ref().take(BLOCK_FRAMES * FRAME_BYTES).read_to_end(&mut bytes) {
            return Some(Err(error.into()));
        }
        bytes.truncate(bytes.len() - bytes.len() % FRAME_BYTES as usize);
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&word| f32::from(number(word)) / 32768.0).collect();
        (!samples.is_empty()).then_some(Ok(Block { rate: RATE, samples }))
    })))
}
