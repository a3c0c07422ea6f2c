//! Recognises files that a shop has encrypted, so that they are named and never reach a decoder.

use std::fs::File;

use super::bytes::{MAX_CHUNKS, array_at, big_endian, find, length_of, little_endian, read_at, syncsafe};
use super::matroska;

/// How the files of NetEase, Kugou (two kinds), Kuwo and Xiami begin.
const SIGNATURES: [&[u8]; 5] =
    [b"CTENFDAM", b"\x7c\xd5\x32\xeb\x86\x02\x7f\x4b", b"\x05\x28\xbc\x96\xe9\xe4\x5a\x43", b"yeelion-kuwo", b"ifmt"];
const AUDIBLE_SIGNATURE: &[u8] = b"\x57\x90\x75\x36";
const ASF_SIGNATURE: &[u8] = b"\x30\x26\xb2\x75\x8e\x66\xcf\x11";
/// The first halves of the ids of the objects that Windows Media's three kinds of DRM put in a header.
const ASF_DRM_OBJECTS: [&[u8]; 3] =
    [b"\xfb\xb3\x11\x22\x23\xbd\xd2\x11", b"\x14\xe6\x8a\x29\x22\x26\x17\x4c", b"\x79\xf0\x04\x9a\x40\x98\x86\x42"];

/// Whether the file is encrypted. `head` is the start of the file.
pub fn is_locked(file: &File, head: &[u8]) -> bool {
    match head.get(4..8) {
        Some(AUDIBLE_SIGNATURE) => true,
        Some(b"ftyp") => {
            has_encrypted_track(file, 0, length_of(file), &["moov", "trak", "mdia", "minf", "stbl", "stsd"])
        }
        _ if head.starts_with(ASF_SIGNATURE) => {
            let header = read_at(file, 0, little_endian(head.get(16..24).unwrap_or_default()));
            ASF_DRM_OBJECTS.iter().any(|object| find(&header, object).is_some())
        }
        // The pattern is a ContentEncryption element that begins by naming its cipher.
        _ if head.starts_with(&matroska::SIGNATURE) => {
            head.windows(6).any(|bytes| matches!(bytes, [0x50, 0x35, _, 0x47, 0xe1, 0x81]))
        }
        _ if head.starts_with(b"ea3") => is_locked_openmg(file, head),
        _ => SIGNATURES.iter().any(|signature| head.starts_with(signature)),
    }
}

/// Follows the path of MP4 boxes down to the descriptions of the tracks' samples.
fn has_encrypted_track(file: &File, mut offset: u64, end: u64, path: &[&str]) -> bool {
    let Some((wanted, deeper)) = path.split_first() else {
        let codec = array_at(file, offset + 12);
        return matches!(codec.as_ref(), Some(b"drms" | b"enca" | b"aavd"));
    };
    for _ in 0..MAX_CHUNKS {
        if offset >= end {
            break;
        }
        let Some(header) = array_at::<16>(file, offset) else { break };
        let (header_bytes, length) = match big_endian(&header[..4]) {
            0 => (8, end - offset),
            1 => (16, big_endian(&header[8..])),
            length => (8, length),
        };
        let box_end = offset.saturating_add(length.max(header_bytes)).min(end);
        if &header[4..8] == wanted.as_bytes() && has_encrypted_track(file, offset + header_bytes, box_end, deeper) {
            return true;
        }
        offset = box_end;
    }
    false
}

/// Sony's OpenMG has a tag, and then a header with the id of a key. Two ids stand for no key.
fn is_locked_openmg(file: &File, head: &[u8]) -> bool {
    let header = array_at::<8>(file, 10 + syncsafe(head.get(6..10).unwrap_or_default()));
    matches!(header, Some([b'E', b'A', b'3', .., high, low]) if !matches!([high, low], [0xff, 0xff | 0x80]))
}
