//! Checks an m4a's index before the decoder trusts it.
//!
//! The decoder reserves as much memory as the index asks for. One damaged byte can make that tens
//! of gigabytes, and a failed allocation ends the whole program.

use std::fs::File;
use std::ops::Range;
use std::os::unix::fs::FileExt;

type Name = [u8; 4];

/// The boxes that lead to a track's tables, outermost first.
const WAY_TO_TABLES: [&Name; 5] = [b"moov", b"trak", b"mdia", b"minf", b"stbl"];
/// Encoders put 4096 frames in an Apple Lossless packet.
const MAX_ALAC_FRAMES: u32 = 1 << 16;
/// How much of a codec's description is searched for that number.
const DESCRIPTION_BYTES: u64 = 256;

/// Whether this is an MP4 file whose index makes impossible claims.
pub(super) fn has_damaged_index(file: &File, length: u64) -> bool {
    bytes_at(file, 4) == Some(*b"ftyp") && holds_damaged_table(file, 0..length, &WAY_TO_TABLES)
}

fn holds_damaged_table(file: &File, span: Range<u64>, way: &[&Name]) -> bool {
    boxes(file, span).any(|(name, content)| match way {
        [next, rest @ ..] => name == **next && holds_damaged_table(file, content, rest),
        [] => is_damaged_table(file, &name, content),
    })
}

fn is_damaged_table(file: &File, name: &Name, content: Range<u64>) -> bool {
    let number_at = |offset| bytes_at(file, content.start + offset).map_or(0, u32::from_be_bytes);
    let length = content.end - content.start;
    // No table has entries of less than four bytes.
    let overflows = |entries| u64::from(entries) * 4 > length;
    match name {
        b"stts" | b"stsc" | b"stco" | b"co64" => overflows(number_at(4)),
        // Packets that are all of one size have no entries.
        b"stsz" => number_at(4) == 0 && overflows(number_at(8)),
        b"stsd" => (0..length.min(DESCRIPTION_BYTES))
            .any(|offset| number_at(offset).to_be_bytes() == *b"alac" && number_at(offset + 8) > MAX_ALAC_FRAMES),
        _ => false,
    }
}

/// The name and content of each box in `span`, as far as they can be read.
fn boxes(file: &File, mut span: Range<u64>) -> impl Iterator<Item = (Name, Range<u64>)> {
    std::iter::from_fn(move || {
        let (header, size) = match u32::from_be_bytes(bytes_at(file, span.start)?) {
            0 => (8, u64::MAX),
            1 => (16, u64::from_be_bytes(bytes_at(file, span.start + 8)?)),
            size => (8, size.into()),
        };
        let name = bytes_at(file, span.start + 4)?;
        // A box may claim more room than there is.
        let content = span.start + header..span.start.saturating_add(size).min(span.end);
        span.start = content.end;
        (content.start <= content.end).then_some((name, content))
    })
}

fn bytes_at<const N: usize>(file: &File, offset: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact_at(&mut bytes, offset).ok().map(|()| bytes)
}
