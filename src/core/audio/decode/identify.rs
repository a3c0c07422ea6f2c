//! Tells from a file's first bytes what it is, before a decoder can mistake it for music.

use std::fs::File;
use std::path::Path;

use encoding_rs::WINDOWS_1252;
use infer::MatcherType;

use super::bytes::read_at;
use super::extensions::{LOCKED_EXTENSIONS, MODULE_EXTENSIONS, has_extension};
use super::{bitstream, locked, matroska};
use crate::events::{FileKind, MusicFault};

const HEAD_BYTES: u64 = 8192;

/// The formats of sound that `infer` does not know: WavPack, TTA, Musepack (two kinds), TAK, AU, CAF, DSDIFF, RF64,
/// Wave64, RealMedia, AC-3 and DTS.
const SOUND_SIGNATURES: [&[u8]; 13] = [
    b"wvpk",
    b"TTA1",
    b"MPCK",
    b"MP+",
    b"tBaK",
    b".snd",
    b"caff",
    b"FRM8",
    b"RF64",
    b"riff",
    b".RMF",
    b"\x0b\x77",
    b"\x7f\xfe\x80\x01",
];

/// The kind of content that a file's first bytes suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Midi,
    Sound,
    /// Matroska or WebM, which may hold sound, video or both.
    Matroska,
    /// Another container that may hold video.
    Video,
    /// No signature is known, which is also so for many tracker modules and for an MP3 with junk before it.
    Unknown,
}

/// Refuses a file that is plainly not music, or is locked.
pub fn identify(file: &File, path: &Path) -> Result<Content, MusicFault> {
    let head = read_at(file, 0, HEAD_BYTES);
    if locked::is_locked(file, &head) {
        return Err(MusicFault::Locked);
    }
    if let Some(kind) = kind_of_text(&head) {
        return Err(MusicFault::NotMusic(kind));
    }
    if head.starts_with(b"MThd") || head.starts_with(b"RIFF") && head.get(8..12) == Some(b"RMID") {
        return Ok(Content::Midi);
    }
    if head.starts_with(&matroska::SIGNATURE) {
        return Ok(Content::Matroska);
    }
    if SOUND_SIGNATURES.iter().any(|signature| head.starts_with(signature)) {
        return Ok(Content::Sound);
    }
    let known = infer::get(&head).map(|known| (known.matcher_type(), known.extension()));
    let kind = match known {
        Some((MatcherType::Audio, _)) => return Ok(Content::Sound),
        Some((MatcherType::Video, _)) => return Ok(Content::Video),
        None if bitstream::is_coded_stream(&head) => return Ok(Content::Sound),
        None if head.get(4..8) == Some(b"ftyp") => return Ok(Content::Video),
        // Some shops' files have no signature, and only their name tells them from noise.
        _ if has_extension(path, &LOCKED_EXTENSIONS) => return Err(MusicFault::Locked),
        _ if has_extension(path, &MODULE_EXTENSIONS) => return Ok(Content::Unknown),
        Some((MatcherType::Image, _)) => FileKind::Picture,
        Some((MatcherType::Book | MatcherType::Doc, _) | (_, "pdf" | "rtf" | "ps")) => FileKind::Document,
        Some((_, "zip" | "rar" | "7z" | "tar" | "gz" | "bz2" | "xz" | "zst" | "lz" | "cab")) => FileKind::Archive,
        Some((_, "exe" | "dll" | "elf" | "mach")) => FileKind::Program,
        _ => return Ok(Content::Unknown),
    };
    Err(MusicFault::NotMusic(kind))
}

/// Text in any encoding has no control characters but white space, and every format of sound has some.
fn kind_of_text(head: &[u8]) -> Option<FileKind> {
    let (text, ..) = WINDOWS_1252.decode(head);
    if text.is_empty() || text.chars().any(|letter| letter < ' ' && !letter.is_whitespace()) {
        return None;
    }
    let text = text.to_ascii_lowercase();
    Some(if text.contains("<html") || infer::text::is_html(text.as_bytes()) {
        FileKind::WebPage
    } else if text.contains("<svg") {
        FileKind::Picture
    } else {
        FileKind::Text
    })
}
