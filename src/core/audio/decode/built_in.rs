//! The formats that symphonia reads, and Opus.

use std::io::ErrorKind;
use std::iter;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP1, CODEC_ID_MP2, CODEC_ID_MP3};
use symphonia::core::errors::{Error, unsupported_error};
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::meta::{RawValue, StandardTag};
use symphonia::core::packet::Packet;
use symphonia::core::units::{Time, TimeBase};

use super::block::{Block, Blocks};
use super::codec::Codec;
use super::metadata::Metadata;
use crate::events::MusicFault;

/// This many packets last a few seconds. A shorter run of bad packets is skipped.
const MOST_BAD_PACKETS_IN_A_ROW: usize = 100;
/// Lossy decoders need some packets before the one that is wanted, so a seek aims this many seconds early.
const PRE_ROLL_SECONDS: f64 = 0.5;

pub struct Reader {
    container: Box<dyn FormatReader>,
    stream: Stream,
}

impl Reader {
    /// Detects the format from the content, whatever the file is called.
    pub fn open(source: impl MediaSource + 'static) -> Result<Reader, MusicFault> {
        let source = MediaSourceStream::new(Box::new(source), Default::default());
        let container = symphonia::default::get_probe()
            .probe(&Default::default(), source, Default::default(), Default::default())
            .map_err(fault)?;
        let mut codecs = container.tracks().iter().map(|track| track.codec_params.as_ref()).peekable();
        if codecs.peek().is_some() && codecs.all(|codec| codec.is_some_and(|codec| codec.is_video())) {
            return Err(MusicFault::SilentVideo);
        }
        let stream = Stream::first_in(&*container).map_err(fault)?;
        Ok(Reader { container, stream })
    }

    pub fn may_be_he_aac(&self) -> bool {
        self.stream.codec.may_be_he_aac()
    }

    /// Reads the tags. Where a file has several sets, the later ones are the fuller and take precedence.
    pub fn metadata(&mut self) -> Metadata {
        let mut found = Metadata::default();
        let mut log = self.container.metadata();
        while let Some(revision) = log.current() {
            let mut later = Metadata::default();
            let sets = iter::once(&revision.media).chain(revision.per_track.iter().map(|track| &track.metadata));
            for tag in sets.flat_map(|set| &set.tags) {
                match (&tag.std, &tag.raw.value) {
                    (Some(StandardTag::TrackTitle(text)), _) => later.add("title", text),
                    (Some(StandardTag::Artist(text)), _) => later.add("artist", text),
                    (Some(StandardTag::Album(text)), _) => later.add("album", text),
                    (Some(StandardTag::ReplayGainTrackGain(text)), _) => later.add("replaygain_track_gain", text),
                    (Some(StandardTag::ReplayGainTrackPeak(text)), _) => later.add("replaygain_track_peak", text),
                    (Some(StandardTag::ReplayGainAlbumGain(text)), _) => later.add("replaygain_album_gain", text),
                    (Some(StandardTag::ReplayGainAlbumPeak(text)), _) => later.add("replaygain_album_peak", text),
                    (_, RawValue::String(text)) => {
                        // MP4 puts a namespace before the name, and Matroska what the tag applies to.
                        let name = tag.raw.key.rsplit([':', '@']).next().unwrap_or_default();
                        later.replay_gain.add(&name.to_ascii_lowercase(), text);
                    }
                    _ => {}
                }
            }
            found = later.or(found);
            if log.pop().is_none() {
                break;
            }
        }
        found
    }

    /// The sound from `start` seconds on, without the `end_padding` seconds that end its last packet.
    pub fn into_blocks(mut self, start: f64, end_padding: f64) -> Blocks {
        if start > 0.0 {
            self.stream.skip_until = Some(start);
        }
        if start > PRE_ROLL_SECONDS
            && let Some(time) = Time::try_from_secs_f64(start - PRE_ROLL_SECONDS)
        {
            // A file that has no index is skipped through instead.
            let target = SeekTo::Time { time, track_id: Some(self.stream.id) };
            if let Err(error) = self.container.seek(SeekMode::Accurate, target) {
                log::debug!("cannot seek to {start} s: {error}");
            }
        }
        let blocks = iter::from_fn(move || match self.stream.next_block(&mut *self.container) {
            // A file that is cut off plays as far as it goes.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => None,
            block => block.map_err(fault).transpose(),
        });
        let mut blocks = blocks.peekable();
        Box::new(iter::from_fn(move || {
            let mut next = blocks.next()?;
            if let Ok(block) = &mut next
                && end_padding > 0.0
                && blocks.peek().is_none()
            {
                block.samples.truncate(block.samples.len() - block.samples_before(end_padding));
            }
            Some(next)
        }))
    }
}

fn fault(error: Error) -> MusicFault {
    log::debug!("the built-in decoder has failed: {error}");
    match error {
        Error::IoError(error) if error.raw_os_error().is_some() => MusicFault::Unreadable(error.into()),
        _ => MusicFault::Damaged,
    }
}

/// The sound in a container, which may hold pictures too.
struct Stream {
    id: u32,
    codec: Codec,
    time_base: Option<TimeBase>,
    /// How many frames may still be trimmed as padding.
    padding: u64,
    /// The time in seconds at which the sound is to begin, until it has been reached.
    skip_until: Option<f64>,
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
        Ok(Stream { id: track.id, codec: Codec::new(codec)?, time_base: track.time_base, padding, skip_until: None })
    }

    fn next_block(&mut self, container: &mut dyn FormatReader) -> Result<Option<Block>, Error> {
        for _ in 0..MOST_BAD_PACKETS_IN_A_ROW {
            let Some(packet) = self.next_packet(container)? else { return Ok(None) };
            let mut block = self.codec.decode(&packet);
            if block.is_none() {
                // Only a new decoder can follow a change of rate or channels.
                self.codec = Stream::first_in(container)?.codec;
                block = self.codec.decode(&packet);
            }
            if let Some(mut block) = block {
                self.skip_to_start(&mut block, &packet);
                return Ok(Some(block));
            }
        }
        unsupported_error("too many bad packets")
    }

    fn skip_to_start(&mut self, block: &mut Block, packet: &Packet) {
        let (Some(start), Some(time_base)) = (self.skip_until, self.time_base) else { return };
        let time = time_base.calc_time_saturating(packet.pts.saturating_add(packet.trim_start)).as_secs_f64();
        block.samples.drain(..block.samples_before(start - time));
        if !block.samples.is_empty() {
            self.skip_until = None;
        }
    }

    fn next_packet(&mut self, container: &mut dyn FormatReader) -> Result<Option<Packet>, Error> {
        loop {
            match container.next_packet() {
                // The next link of a chained Ogg begins here.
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
}
