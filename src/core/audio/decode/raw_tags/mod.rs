//! Finds the bytes of a file's tags, in the formats where taggers have written the system's code page.
//!
//! symphonia and ffmpeg decode such tags as the format prescribes, which loses bytes that the code page needs.

mod fields;
mod id3;

use std::fs::File;

use fields::Fields;

use super::bytes::{MAX_CHUNKS, array_at, big_endian, chunks, length_of, little_endian, read_at};
use super::metadata::Metadata;

const APE_FOOTER_BYTES: u64 = 32;

/// Reads the tags. Of several sets, the one that is likelier to be whole and up to date takes precedence.
pub fn read(file: &File) -> Metadata {
    let (id3v2, start) = id3::version_2(file, 0).unwrap_or_default();
    let own = match array_at(file, start).as_ref() {
        Some(b"fLaC") => flac(file, start).unwrap_or_default(),
        Some(b"OggS") => ogg(file, start).unwrap_or_default(),
        Some(b"RIFF") => chunked(file, start, little_endian),
        Some(b"FORM") => chunked(file, start, big_endian),
        _ => Metadata::default(),
    };
    let id3v1 = id3::version_1(file);
    let ape_end = length_of(file).saturating_sub(if id3v1.is_some() { id3::VERSION_1_BYTES } else { 0 });
    own.or(id3v2).or(ape(file, ape_end).unwrap_or_default()).or(id3v1.unwrap_or_default())
}

/// Reads the tags of WAV or AIFF, which have chunks of text and may have an ID3 tag in a chunk as well.
fn chunked(file: &File, start: u64, number: fn(&[u8]) -> u64) -> Metadata {
    let mut id3v2 = Metadata::default();
    let mut texts = Vec::new();
    for chunk in chunks(file, start + 12, u64::MAX, number) {
        match &chunk.id {
            b"id3 " | b"ID3 " => (id3v2, _) = id3::version_2(file, chunk.start).unwrap_or_default(),
            b"LIST" if array_at(file, chunk.start) == Some(*b"INFO") => {
                texts.extend(chunks(file, chunk.start + 4, chunk.start + chunk.length, number));
            }
            _ => texts.push(chunk),
        }
    }
    let mut fields = Fields::default();
    for chunk in texts {
        let key = match &chunk.id {
            b"INAM" | b"NAME" => "title",
            b"IART" | b"AUTH" => "artist",
            b"IPRD" => "album",
            _ => continue,
        };
        fields.add(key.as_bytes(), &read_at(file, chunk.start, chunk.length.min(fields::MAX_BYTES as u64)));
    }
    id3v2.or(fields.decode())
}

fn flac(file: &File, start: u64) -> Option<Metadata> {
    const COMMENT_BLOCK: u8 = 4;
    const LAST_BLOCK: u8 = 0x80;
    let mut offset = start + 4;
    for _ in 0..MAX_CHUNKS {
        let [kind, length @ ..] = array_at::<4>(file, offset)?;
        if kind & !LAST_BLOCK == COMMENT_BLOCK {
            return vorbis_comments(&read_at(file, offset + 4, big_endian(&length)));
        }
        if kind & LAST_BLOCK != 0 {
            break;
        }
        offset += 4 + big_endian(&length);
    }
    None
}

/// Reads the comments on the second page of an Ogg file. Any that run on past that page are left to the decoder.
fn ogg(file: &File, start: u64) -> Option<Metadata> {
    let content_of_page = |offset: u64| {
        let [.., segments] = array_at::<27>(file, offset)?;
        let length: u64 = read_at(file, offset + 27, segments.into()).into_iter().map(u64::from).sum();
        Some((offset + 27 + u64::from(segments), length))
    };
    let (first_start, first_length) = content_of_page(start)?;
    let (second_start, second_length) = content_of_page(first_start + first_length)?;
    let page = read_at(file, second_start, second_length);
    vorbis_comments(page.strip_prefix(b"\x03vorbis").or_else(|| page.strip_prefix(b"OpusTags"))?)
}

fn vorbis_comments(mut bytes: &[u8]) -> Option<Metadata> {
    let _vendor = take_counted(&mut bytes)?;
    let count = little_endian(bytes.split_off(..4)?);
    let mut fields = Fields::default();
    for _ in 0..count {
        let Some(comment) = take_counted(&mut bytes) else { break };
        if let Some(equals) = comment.iter().position(|&byte| byte == b'=') {
            fields.add(&comment[..equals], &comment[equals + 1..]);
        }
    }
    Some(fields.decode())
}

/// Takes a length, and then that many bytes.
fn take_counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = little_endian(bytes.split_off(..4)?);
    bytes.split_off(..length as usize)
}

/// Reads the APE tag whose footer stops at `end`.
fn ape(file: &File, end: u64) -> Option<Metadata> {
    let footer: [u8; APE_FOOTER_BYTES as usize] = array_at(file, end.checked_sub(APE_FOOTER_BYTES)?)?;
    if !footer.starts_with(b"APETAGEX") {
        return None;
    }
    let length = little_endian(&footer[12..16]);
    let items = read_at(file, end.checked_sub(length)?, length.checked_sub(APE_FOOTER_BYTES)?);
    let mut rest = &items[..];
    let mut fields = Fields::default();
    while let Some((key, value)) = take_ape_item(&mut rest) {
        fields.add(key, value);
    }
    Some(fields.decode())
}

fn take_ape_item<'a>(bytes: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let length = little_endian(bytes.split_off(..4)?);
    let _flags = bytes.split_off(..4)?;
    let key = bytes.split_off(..bytes.iter().position(|&byte| byte == 0)?)?;
    bytes.split_off_first()?;
    Some((key, bytes.split_off(..length as usize)?))
}
