//! The formats that symphonia reads, and Opus.

use std::io::ErrorKind;
use std::iter;
use std::sync::LazyLock;

use rodio::SampleRate;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_MP3};
use symphonia::core::codecs::registry::CodecRegistry;
use symphonia::core::errors::{Error, unsupported_error};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::meta::StandardTag;
use symphonia::core::packet::Packet;
use symphonia_adapter_libopus::OpusDecoder;

use super::block::{Block, Blocks, Tags};
use crate::events::MusicFault;

/// A few seconds' worth. Fewer are a scratch, and are passed over.
const MOST_BAD_PACKETS_IN_A_ROW: usize = 100;
const LONGEST_TAG: usize = 200;

static CODECS: LazyLock<CodecRegistry> = LazyLock::new(|| {
    let mut codecs = CodecRegistry::new();
    symphonia::default::register_enabled_codecs(&mut codecs);
    codecs.register_audio_decoder::<OpusDecoder>();
    codecs
});

/// Goes by the content, whatever the file is called.
pub fn open(source: impl MediaSource + 'static) -> Result<(Tags, Blocks), MusicFault> {
    let source = MediaSourceStream::new(Box::new(source), Default::default());
    let mut container = symphonia::default::get_probe()
        .probe(&Default::default(), source, Default::default(), Default::default())
        .map_err(fault)?;
    let tags = tags_in(&mut *container);
    let mut stream = Stream::first_in(&*container).map_err(fault)?;
    let next = move || match stream.next_block(&mut *container) {
        // A file that is cut off plays as far as it goes.
        Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => None,
        block => block.map_err(fault).transpose(),
    };
    Ok((tags, Box::new(iter::from_fn(next))))
}

fn fault(error: Error) -> MusicFault {
    match error {
        Error::IoError(error) if error.raw_os_error().is_some() => MusicFault::Unreadable(error.into()),
        _ => MusicFault::Damaged,
    }
}

/// Where a file has several sets of tags, the later ones are the fuller.
fn tags_in(container: &mut dyn FormatReader) -> Tags {
    let (mut found, mut log) = (Tags::default(), container.metadata());
    while let Some(revision) = log.current() {
        let sets = revision.per_track.iter().map(|track| &track.metadata).chain([&revision.media]);
        for tag in sets.flat_map(|set| set.tags.iter().rev()) {
            let (field, text) = match &tag.std {
                Some(StandardTag::TrackTitle(text)) => (&mut found.title, text),
                Some(StandardTag::Artist(text)) => (&mut found.artist, text),
                _ => continue,
            };
            let line = String::from_iter(text.replace(char::is_control, " ").trim().chars().take(LONGEST_TAG));
            if !line.is_empty() {
                *field = line;
            }
        }
        if log.pop().is_none() {
            break;
        }
    }
    found
}

/// The sound in a container, which may hold pictures too.
struct Stream {
    id: u32,
    decoder: Box<dyn AudioDecoder>,
    /// How many frames may still be trimmed as padding.
    padding: u64,
}

impl Stream {
    fn first_in(container: &dyn FormatReader) -> Result<Stream, Error> {
        let track = container.default_track(TrackType::Audio);
        let Some((track, codec)) = track.and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?))) else {
            return unsupported_error("no sound");
        };
        // An MP3's length may be a guess, or that of its first part, and all that follows would pass for padding.
        let is_mpeg = [CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_MP3].contains(&codec.codec);
        let padding = if is_mpeg { track.padding.unwrap_or(0).into() } else { u64::MAX };
        Ok(Stream { id: track.id, decoder: CODECS.make_audio_decoder(codec, &Default::default())?, padding })
    }

    fn next_block(&mut self, container: &mut dyn FormatReader) -> Result<Option<Block>, Error> {
        for _ in 0..MOST_BAD_PACKETS_IN_A_ROW {
            let Some(packet) = self.next_packet(container)? else { return Ok(None) };
            if let Some(block) = self.decode(&packet) {
                return Ok(Some(block));
            }
            // Only a new decoder can follow a change of rate or channels.
            self.decoder = Stream::first_in(container)?.decoder;
            if let Some(block) = self.decode(&packet) {
                return Ok(Some(block));
            }
        }
        unsupported_error("too many bad packets")
    }

    fn next_packet(&mut self, container: &mut dyn FormatReader) -> Result<Option<Packet>, Error> {
        loop {
            match container.next_packet() {
                // The next link of a chained Ogg.
                Err(Error::ResetRequired) => *self = Stream::first_in(container)?,
                Ok(Some(packet)) if packet.track_id != self.id => {}
                Ok(Some(mut packet)) => {
                    packet.trim_end = packet.trim_end.min(self.padding.into());
                    self.padding -= packet.trim_end.get();
                    return Ok(Some(packet));
                }
                end => return end,
            }
        }
    }

    fn decode(&mut self, packet: &Packet) -> Option<Block> {
        let (sound, mut samples) = (self.decoder.decode(packet).ok()?, Vec::new());
        sound.copy_to_vec_interleaved(&mut samples);
        Some(Block::mixed_down(SampleRate::new(sound.spec().rate())?, sound.spec().channels().count(), samples))
    }
}
