//! Decodes the start of a file ahead, to prove that it is music before any of it is heard.

use rodio::SampleRate;

use super::block::{Block, Blocks, until_fault};
use super::{bitstream, ffmpeg};
use crate::audio::format::PLAYABLE_RATES;
use crate::events::MusicFault;

/// A shorter track would only buzz, and be opened thousands of times a second.
const SHORTEST_SECONDS: f64 = 0.1;
/// How far into digital silence the start of the sound is looked for.
const LONGEST_SILENCE_SECONDS: f64 = 30.0;

struct Opening {
    /// The rate and the count of samples of each silent block at the very start.
    silence: Vec<(SampleRate, usize)>,
    sound: Vec<Block>,
    fault: Option<MusicFault>,
    rest: Blocks,
}

/// Checks the start of the sound, and returns all of it. A coded stream that poses as samples is decoded.
pub fn checked(blocks: Blocks) -> Result<Blocks, MusicFault> {
    let opening = Opening::read(blocks)?;
    let format = bitstream::format_in(opening.sound.iter().flat_map(|block| block.samples.iter().copied()));
    let (silence, mut sound) = opening.into_silence_and_sound();
    if let Some(format) = format {
        let (more_silence, decoded) = Opening::read(ffmpeg::decode_bitstream(format, sound)?)?.into_silence_and_sound();
        sound = Box::new(more_silence.chain(decoded));
    }
    Ok(Box::new(silence.chain(sound)))
}

impl Opening {
    fn read(blocks: Blocks) -> Result<Opening, MusicFault> {
        let mut opening = Opening { silence: Vec::new(), sound: Vec::new(), fault: None, rest: until_fault(blocks) };
        let mut seconds = 0.0;
        let mut frames_of_sound = 0;
        while frames_of_sound < bitstream::FRAMES_NEEDED || seconds < SHORTEST_SECONDS {
            let block = match opening.rest.next() {
                Some(Ok(block)) if block.samples.is_empty() => continue,
                // A header with such a rate is wrong, and ffmpeg may still make sense of the file.
                Some(Ok(block)) if !PLAYABLE_RATES.contains(&block.rate.get()) => {
                    log::debug!("a rate of {} Hz cannot be played", block.rate);
                    opening.fault = Some(MusicFault::Damaged);
                    break;
                }
                Some(Ok(block)) => block,
                Some(Err(fault)) => {
                    opening.fault = Some(fault);
                    break;
                }
                None => break,
            };
            seconds += block.seconds();
            let is_silent = block.samples.iter().all(|&sample| sample == 0.0);
            if is_silent && opening.sound.is_empty() && seconds < LONGEST_SILENCE_SECONDS {
                opening.silence.push((block.rate, block.samples.len()));
            } else {
                frames_of_sound += block.samples.len() / 2;
                opening.sound.push(block);
            }
        }
        if seconds < SHORTEST_SECONDS { Err(opening.fault.unwrap_or(MusicFault::NoSound)) } else { Ok(opening) }
    }

    fn into_silence_and_sound(self) -> (Blocks, Blocks) {
        let silence = self.silence.into_iter().map(|(rate, count)| Ok(Block { rate, samples: vec![0.0; count] }));
        let sound = self.sound.into_iter().map(Ok).chain(self.fault.map(Err)).chain(self.rest);
        (Box::new(silence), Box::new(sound))
    }
}
