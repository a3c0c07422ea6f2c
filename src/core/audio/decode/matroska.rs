//! How much padding a Matroska or WebM file has at its end, which symphonia reads but does not pass on.

use std::fs::File;

use super::bytes::{big_endian, read_at};

pub const SIGNATURE: [u8; 4] = [0x1a, 0x45, 0xdf, 0xa3];
const SEGMENT: u64 = 0x1853_8067;
const CLUSTER: u64 = 0x1f43_b675;
const BLOCK_GROUP: u64 = 0xa0;
const DISCARD_PADDING: u64 = 0x75a2;
/// A cluster holds a few seconds, so this is enough for days of music.
const MAX_ELEMENTS: usize = 200_000;

struct Element {
    id: u64,
    start: u64,
    /// A file that was written to a pipe has elements of unknown length.
    length: Option<u64>,
}

/// The seconds to drop from the end of the last packet.
pub fn end_padding(file: &File) -> f64 {
    let mut last_cluster = None;
    let mut offset = 0;
    for _ in 0..MAX_ELEMENTS {
        let Some(element) = element_at(file, offset) else { break };
        if element.id == CLUSTER {
            last_cluster = Some(element.start);
        }
        // The clusters lie inside the segment, so the segment is entered and not skipped.
        let skipped = if element.id == SEGMENT { 0 } else { element.length.unwrap_or(0) };
        offset = element.start + skipped;
    }
    last_cluster.and_then(|start| padding_from(file, start)).unwrap_or(0.0)
}

fn padding_from(file: &File, mut offset: u64) -> Option<f64> {
    for _ in 0..MAX_ELEMENTS {
        let element = element_at(file, offset)?;
        let length = element.length?;
        if element.id == DISCARD_PADDING {
            let nanoseconds = read_at(file, element.start, length.min(8));
            // A negative value means padding at the start of the packet.
            return (*nanoseconds.first()? < 0x80).then(|| big_endian(&nanoseconds) as f64 / 1e9);
        }
        offset = element.start + if element.id == BLOCK_GROUP { 0 } else { length };
    }
    None
}

/// Reads an element's header, which is an id and a length. The leading zeros of each tell how many bytes it has.
fn element_at(file: &File, offset: u64) -> Option<Element> {
    let header = read_at(file, offset, 12);
    let mut rest = &header[..];
    let mut take_number = || {
        let width = rest.first().filter(|&&byte| byte != 0)?.leading_zeros() as usize + 1;
        rest.split_off(..width)
    };
    let id = take_number()?;
    let length = take_number()?;
    let all_ones = (1 << (7 * length.len())) - 1;
    Some(Element {
        id: big_endian(id),
        start: offset + (id.len() + length.len()) as u64,
        length: Some(big_endian(length) & all_ones).filter(|&length| length != all_ones),
    })
}
