//! Opens a file with the decoder that suits it, or finds the cause why none does.

use std::fs::File;
use std::path::Path;

use super::block::{Blocks, refuse_on_panic};
use super::built_in::Reader;
use super::bytes::{length_of, read_at};
use super::disc_image::{self, ByteOrder};
use super::extensions::{LOCKED_EXTENSIONS, has_extension};
use super::ffmpeg::{self, OnError};
use super::identify::{Content, identify};
use super::metadata::Metadata;
use super::midi::{self, SoundFontHold};
use super::{matroska, opening, raw_tags};
use crate::events::MusicFault;
use crate::storage::open_limited;

/// An open file whose start has proved to be music. No gain has been applied yet.
pub struct Source {
    pub metadata: Metadata,
    /// A hold on the sound font, if the file is MIDI.
    pub sound_font: Option<SoundFontHold>,
    pub(super) blocks: Blocks,
}

impl Source {
    pub fn open(path: &Path) -> Result<Source, MusicFault> {
        Source::open_at(path, 0.0)
    }

    /// Plays the file from `start` seconds on.
    pub(super) fn open_at(path: &Path, start: f64) -> Result<Source, MusicFault> {
        let file = open_limited(path, u64::MAX)?;
        if length_of(&file) == 0 {
            return Err(MusicFault::Empty);
        }
        let content = identify(&file, path)?;
        let source = decode(&file, path, content, start).map_err(|fault| explain(fault, &file, path, content))?;
        Ok(Source { metadata: raw_tags::read(&file).or(source.metadata), ..source })
    }

    pub(super) fn open_disc_image(path: &Path, order: ByteOrder, start: f64) -> Result<Source, MusicFault> {
        let blocks = disc_image::open(open_limited(path, u64::MAX)?, order, start)?;
        Source::checked(|| Ok((Metadata::default(), blocks)))
    }

    fn checked(open: impl FnOnce() -> Result<(Metadata, Blocks), MusicFault>) -> Result<Source, MusicFault> {
        let (metadata, blocks) = refuse_on_panic(open)?;
        Ok(Source { metadata, sound_font: None, blocks: opening::checked(blocks)? })
    }
}

fn decode(file: &File, path: &Path, content: Content, start: f64) -> Result<Source, MusicFault> {
    if content == Content::Midi {
        let source = Source::checked(|| Ok((Metadata::default(), midi::open(path)?)))?;
        return Ok(Source { sound_font: midi::hold_sound_font(), ..source });
    }
    let on_error = if content == Content::Unknown { OnError::Stop } else { OnError::Skip };
    let convert = || Source::checked(|| ffmpeg::open(path, start, on_error));
    let mut may_be_he_aac = false;
    let built_in = Source::checked(|| {
        let mut reader = Reader::open(file.try_clone()?)?;
        may_be_he_aac = reader.may_be_he_aac();
        let end_padding = if content == Content::Matroska { matroska::end_padding(file) } else { 0.0 };
        Ok((reader.metadata(), reader.into_blocks(start, end_padding)))
    });
    match built_in {
        Ok(core) if may_be_he_aac => convert().or(Ok(core)),
        Err(MusicFault::Damaged) => convert(),
        // The header may be wrong in saying that there is no sound.
        Err(MusicFault::NoSound) => convert().or(Err(MusicFault::NoSound)),
        opened => opened,
    }
}

/// Finds a more exact cause. A decoder calls damaged whatever it cannot read, which is only true of a file in a format
/// that it knows.
fn explain(fault: MusicFault, file: &File, path: &Path, content: Content) -> MusicFault {
    if fault == MusicFault::SilentVideo && matches!(content, Content::Sound | Content::Unknown) {
        // ffmpeg found no stream of sound, but there is no video either.
        return if content == Content::Sound { MusicFault::NoSound } else { MusicFault::UnknownFormat };
    }
    if !matches!(fault, MusicFault::Damaged | MusicFault::NeedsFfmpeg | MusicFault::NoSound) {
        return fault;
    }
    if has_extension(path, &LOCKED_EXTENSIONS) {
        return MusicFault::Locked;
    }
    if content != Content::Unknown {
        return fault;
    }
    // A download that has set its space aside, and never filled it, begins with zeros.
    if read_at(file, 0, 1 << 16).iter().all(|&byte| byte == 0) {
        MusicFault::Damaged
    } else if fault == MusicFault::NeedsFfmpeg {
        fault
    } else {
        MusicFault::UnknownFormat
    }
}
