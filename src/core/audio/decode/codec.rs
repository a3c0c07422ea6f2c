//! Decodes the packets of one stream to stereo.

use std::sync::LazyLock;

use lewton::audio::{PreviousWindowRight, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};
use lewton::samples::InterleavedSamples;
use rodio::SampleRate;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_OPUS, CODEC_ID_VORBIS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::codecs::registry::CodecRegistry;
use symphonia::core::errors::Error;
use symphonia::core::packet::Packet;
use symphonia_adapter_libopus::OpusDecoder;

use super::block::Block;
use super::bytes::find;
use super::downmix;

/// HE-AAC codes its core at half the rate of the music, which is at most 64 kHz in practice.
const HIGHEST_HE_AAC_CORE_RATE: u32 = 32_000;

static CODECS: LazyLock<CodecRegistry> = LazyLock::new(|| {
    let mut codecs = CodecRegistry::new();
    symphonia::default::register_enabled_codecs(&mut codecs);
    codecs.register_audio_decoder::<OpusDecoder>();
    codecs
});

pub enum Codec {
    Symphonia {
        decoder: Box<dyn AudioDecoder>,
        gain: f32,
    },
    /// symphonia undoes the coupling of Vorbis channels in the wrong order, which matters with more than two.
    SurroundVorbis(Box<SurroundVorbis>),
}

pub struct SurroundVorbis {
    identification: IdentHeader,
    setup: SetupHeader,
    overlap: PreviousWindowRight,
}

impl Codec {
    pub fn new(parameters: &AudioCodecParameters) -> Result<Codec, Error> {
        // symphonia checks the headers in any case, as it is the stricter about what they may ask for.
        let decoder = CODECS.make_audio_decoder(parameters, &Default::default())?;
        let headers = parameters.extra_data.as_deref().unwrap_or_default();
        let channels = parameters.channels.as_ref().map_or(0, |channels| channels.count());
        if parameters.codec == CODEC_ID_VORBIS && channels > 2 {
            let decoder = SurroundVorbis::new(headers).ok_or(Error::DecodeError("bad Vorbis headers"))?;
            return Ok(Codec::SurroundVorbis(Box::new(decoder)));
        }
        let gain = if parameters.codec == CODEC_ID_OPUS { opus_output_gain(headers) } else { 1.0 };
        Ok(Codec::Symphonia { decoder, gain })
    }

    /// HE-AAC need not declare itself, and symphonia then plays its core without the upper band.
    pub fn may_be_he_aac(&self) -> bool {
        let Codec::Symphonia { decoder, .. } = self else { return false };
        let parameters = decoder.codec_params();
        parameters.codec == CODEC_ID_AAC && parameters.sample_rate.is_some_and(|rate| rate <= HIGHEST_HE_AAC_CORE_RATE)
    }

    /// Returns `None` for a bad packet.
    pub fn decode(&mut self, packet: &Packet) -> Option<Block> {
        match self {
            Codec::SurroundVorbis(decoder) => decoder.decode(packet),
            Codec::Symphonia { decoder, gain } => {
                let sound = decoder.decode(packet).inspect_err(|error| log::debug!("bad packet: {error}")).ok()?;
                let mut samples = Vec::<f32>::new();
                sound.copy_to_vec_interleaved(&mut samples);
                for sample in &mut samples {
                    *sample *= *gain;
                }
                let rate = SampleRate::new(sound.spec().rate())?;
                Some(Block { rate, samples: downmix::to_stereo(sound.spec().channels(), samples) })
            }
        }
    }
}

impl SurroundVorbis {
    fn new(headers: &[u8]) -> Option<SurroundVorbis> {
        let identification = read_header_ident(&headers[find(headers, b"\x01vorbis")?..]).ok()?;
        let block_sizes = (identification.blocksize_0, identification.blocksize_1);
        let setup = &headers[find(headers, b"\x05vorbis")?..];
        let setup = read_header_setup(setup, identification.audio_channels, block_sizes).ok()?;
        Some(SurroundVorbis { identification, setup, overlap: PreviousWindowRight::new() })
    }

    fn decode(&mut self, packet: &Packet) -> Option<Block> {
        let sound: InterleavedSamples<f32> =
            read_audio_packet_generic(&self.identification, &self.setup, &packet.data, &mut self.overlap).ok()?;
        let mut samples = downmix::vorbis_to_stereo(sound.channel_count, &sound.samples);
        samples.truncate(samples.len().saturating_sub(2 * packet.trim_end.get() as usize));
        samples.drain(..samples.len().min(2 * packet.trim_start.get() as usize));
        Some(Block { rate: SampleRate::new(self.identification.audio_sample_rate)?, samples })
    }
}

/// The header of Opus has a gain that every player must apply, in steps of 1/256 dB. R128 tags add to it.
fn opus_output_gain(header: &[u8]) -> f32 {
    let Some(&bytes) = header.get(16..).and_then(<[u8]>::first_chunk) else { return 1.0 };
    // Version 0 is MP4's form of the header, which is big-endian.
    let steps = if header[8] == 0 { i16::from_be_bytes(bytes) } else { i16::from_le_bytes(bytes) };
    10_f32.powf(f32::from(steps) / 256.0 / 20.0)
}
