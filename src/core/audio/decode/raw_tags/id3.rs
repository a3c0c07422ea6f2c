//! ID3 tags. Version 1 has no encoding, and version 2 calls any legacy code page Latin-1.

use std::fs::File;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::fields::{self, Fields};
use crate::audio::decode::bytes::{array_at, big_endian, length_of, read_at, syncsafe};
use crate::audio::decode::metadata::Metadata;

pub const VERSION_1_BYTES: u64 = 128;
const VERSION_1_WIDTH: usize = 30;
const HEADER_BYTES: u64 = 10;
const UNSYNCHRONISED: u8 = 0x80;
const HAS_EXTENDED_HEADER: u8 = 0x40;

pub fn version_1(file: &File) -> Option<Metadata> {
    let tag: [u8; VERSION_1_BYTES as usize] = array_at(file, length_of(file).checked_sub(VERSION_1_BYTES)?)?;
    let values = tag.strip_prefix(b"TAG")?.chunks(VERSION_1_WIDTH);
    let mut fields = Fields::default();
    for (key, value) in ["title", "artist", "album"].into_iter().zip(values) {
        fields.add_of_width(key.as_bytes(), value, VERSION_1_WIDTH);
    }
    Some(fields.decode())
}

/// Reads the tag at `offset`, if there is one, and says where it ends.
pub fn version_2(file: &File, offset: u64) -> Option<(Metadata, u64)> {
    let [b'I', b'D', b'3', version @ 2..=4, _, flags, length @ ..] = array_at::<10>(file, offset)? else {
        return None;
    };
    let length = syncsafe(&length);
    let mut body = read_at(file, offset + HEADER_BYTES, length);
    if flags & UNSYNCHRONISED != 0 && version < 4 {
        body = resynchronised(&body);
    }
    let mut rest = &body[..];
    if flags & HAS_EXTENDED_HEADER != 0 {
        let size = rest.get(..4)?;
        rest = rest.get(if version == 4 { syncsafe(size) } else { big_endian(size) + 4 } as usize..)?;
    }
    let mut fields = Fields::default();
    while let Some((id, frame_flags, content)) = take_frame(&mut rest, version) {
        if let Some(content) = plain_content(content, version, frame_flags, flags) {
            add_frame(&mut fields, id, &content);
        }
    }
    Some((fields.decode(), offset + HEADER_BYTES + length))
}

/// Takes a frame's id, its flags of format and its content.
fn take_frame<'a>(bytes: &mut &'a [u8], version: u8) -> Option<(&'a [u8], u8, &'a [u8])> {
    let width = if version == 2 { 3 } else { 4 };
    let id = bytes.split_off(..width).filter(|id| id[0] != 0)?;
    let length = bytes.split_off(..width)?;
    let length = if version == 4 { syncsafe(length) } else { big_endian(length) };
    let flags = if version == 2 { 0 } else { bytes.split_off(..2)?[1] };
    Some((id, flags, bytes.split_off(..length as usize)?))
}

/// The start of a frame's content, unless it is compressed or encrypted.
fn plain_content(content: &[u8], version: u8, flags: u8, tag_flags: u8) -> Option<Vec<u8>> {
    let content = &content[..content.len().min(2 * fields::MAX_BYTES)];
    if version < 4 {
        return (flags == 0).then(|| content.to_vec());
    }
    const HAS_LENGTH: u8 = 1;
    const FRAME_UNSYNCHRONISED: u8 = 2;
    if flags & !(HAS_LENGTH | FRAME_UNSYNCHRONISED) != 0 {
        return None;
    }
    let content = content.get(if flags & HAS_LENGTH != 0 { 4 } else { 0 }..)?;
    let is_unsynchronised = flags & FRAME_UNSYNCHRONISED != 0 || tag_flags & UNSYNCHRONISED != 0;
    Some(if is_unsynchronised { resynchronised(content) } else { content.to_vec() })
}

/// Removes the zero that unsynchronisation puts after each 0xff.
fn resynchronised(bytes: &[u8]) -> Vec<u8> {
    let mut plain = bytes.to_vec();
    let mut previous = 0;
    plain.retain(|&byte| {
        let is_inserted = previous == 0xff && byte == 0;
        previous = byte;
        !is_inserted
    });
    plain
}

fn add_frame(fields: &mut Fields, id: &[u8], content: &[u8]) {
    let key = match id {
        b"TIT2" | b"TT2" => "title",
        b"TPE1" | b"TP1" => "artist",
        b"TALB" | b"TAL" => "album",
        b"TXXX" | b"TXX" => return add_named_text(fields, content),
        b"RVA2" => return add_volume_adjustment(fields, content),
        _ => return,
    };
    match content {
        [0, text @ ..] => fields.add(key.as_bytes(), text),
        _ => fields.decoded.add(key, marked_text(content).split('\0').next().unwrap_or_default()),
    }
}

/// Reads a user-defined text frame. ReplayGain is kept in such frames, as a name and a number in ASCII.
fn add_named_text(fields: &mut Fields, content: &[u8]) {
    let text = marked_text(content).to_ascii_lowercase();
    if let Some((name, value)) = text.split_once('\0') {
        fields.decoded.replay_gain.add(name, value);
    }
}

/// ID3v2.4's own frame for a gain has a name, a channel, and decibels in steps of 1/512.
fn add_volume_adjustment(fields: &mut Fields, content: &[u8]) {
    const ALL_CHANNELS: u8 = 1;
    let mut parts = content.splitn(2, |&byte| byte == 0);
    if let (Some(name), Some(&[ALL_CHANNELS, high, low, ..])) = (parts.next(), parts.next()) {
        let key = if name.eq_ignore_ascii_case(b"album") { "replaygain_album_gain" } else { "replaygain_track_gain" };
        fields.volume_adjustments.add(key, &(f32::from(i16::from_be_bytes([high, low])) / 512.0).to_string());
    }
}

/// Decodes a frame in the encoding that its first byte names.
fn marked_text(content: &[u8]) -> String {
    let (text, ..) = match content {
        [1, text @ ..] => UTF_16LE.decode(text),
        [2, text @ ..] => UTF_16BE.decode(text),
        [_, text @ ..] => UTF_8.decode(text),
        [] => return String::new(),
    };
    text.replace('\u{feff}', "")
}
