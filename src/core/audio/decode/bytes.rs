//! Reading parts of a file's structure, which may be cut short or wrong at any point.

use std::fs::File;
use std::iter;
use std::os::unix::fs::FileExt;

/// The most that is read in one piece, whatever length a header claims.
const MAX_READ: u64 = 16 << 20;
/// Real files have a few dozen chunks. The limit keeps a run of zeros from counting as millions.
pub const MAX_CHUNKS: usize = 1000;

pub fn length_of(file: &File) -> u64 {
    file.metadata().map_or(0, |about| about.len())
}

/// Reads as much of the range as there is. A disk's error is left for the decoder to meet and report.
pub fn read_at(file: &File, offset: u64, length: u64) -> Vec<u8> {
    let length = length.min(MAX_READ).min(length_of(file).saturating_sub(offset));
    let mut bytes = vec![0; length as usize];
    if file.read_exact_at(&mut bytes, offset).is_err() {
        bytes.clear();
    }
    bytes
}

pub fn array_at<const N: usize>(file: &File, offset: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact_at(&mut bytes, offset).ok()?;
    Some(bytes)
}

pub fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

pub fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// A number of ID3v2, which has seven bits in each byte.
pub fn syncsafe(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f))
}

pub fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

/// A part of a RIFF or AIFF file.
pub struct Chunk {
    pub id: [u8; 4],
    /// Where the content begins, after the id and the length.
    pub start: u64,
    pub length: u64,
}

/// The chunks in a range of the file. RIFF has its lengths in `little_endian`, and AIFF in `big_endian`.
pub fn chunks(file: &File, mut offset: u64, end: u64, number: fn(&[u8]) -> u64) -> impl Iterator<Item = Chunk> {
    let next = move || {
        let header: [u8; 8] = array_at(file, offset)?;
        if offset + 8 > end {
            return None;
        }
        let chunk = Chunk { id: *header.first_chunk()?, start: offset + 8, length: number(&header[4..]) };
        offset = chunk.start + chunk.length.next_multiple_of(2);
        Some(chunk)
    };
    iter::from_fn(next).take(MAX_CHUNKS)
}
