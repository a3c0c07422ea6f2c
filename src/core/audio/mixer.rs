//! Adds decoded music and effects together, a block at a time, and never waits for a file.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::format::samples_in;
use super::mix::{Mix, gain};
use super::music_buffer::MusicBuffer;

/// This factor leaves room for effects above music that was recorded as loudly as can be.
const MUSIC_HEADROOM: f32 = 0.5;
/// The music takes this many samples to go from silence to its loudest, because a jump would click.
const FADE: usize = samples_in(10);
const MAX_VOICES: usize = 4;

/// Peaks above this are rounded off instead of being clipped. Music alone stays below it, even where it peaks
/// 4 dB above full scale between its samples.
const LIMITER_KNEE: f32 = 0.85;

/// The one [`Mixer`]. Its lock is held only to copy and add samples.
#[derive(Clone, Default)]
pub(super) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(super) struct Mixer {
    mix: Mix,
    music: Option<MusicBuffer>,
    /// The gain at the end of the last block.
    music_gain: f32,
    voices: Vec<Voice>,
}

/// An effect that is sounding.
struct Voice {
    samples: Arc<[f32]>,
    played: usize,
}

impl Voice {
    fn remaining(&self) -> &[f32] {
        &self.samples[self.played..]
    }
}

impl Mixer {
    pub fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
        if !mix.plays_effects() {
            self.clear_effects();
        }
    }

    pub fn set_music(&mut self, buffer: MusicBuffer) {
        if let Some(old) = self.music.replace(buffer.clone()) {
            buffer.continue_from(&old);
        }
    }

    /// Starts an effect with the next block. If need be, the one nearest its end makes way.
    pub fn start_effect(&mut self, samples: Arc<[f32]>) {
        // Two copies in step would only be one that is twice as loud.
        self.voices.retain(|voice| voice.played > 0 || !Arc::ptr_eq(&voice.samples, &samples));
        if self.voices.len() == MAX_VOICES {
            self.voices.sort_by_key(|voice| voice.remaining().len());
            self.voices.remove(0);
        }
        self.voices.push(Voice { samples, played: 0 });
    }

    pub fn clear_effects(&mut self) {
        self.voices.clear();
    }

    /// Makes the music fade in with the next block, because the device has been silent.
    pub fn fade_in(&mut self) {
        self.music_gain = 0.0;
    }

    /// Fills `block` with the next interleaved samples.
    pub fn render(&mut self, block: &mut [f32]) {
        block.fill(0.0);
        self.add_music(block);
        self.add_effects(block);
        for sample in block.iter_mut().filter(|s| s.abs() > LIMITER_KNEE) {
            *sample = round_off(*sample);
        }
    }

    fn add_music(&mut self, block: &mut [f32]) {
        let from = self.music_gain;
        let largest_step = MUSIC_HEADROOM * block.len() as f32 / FADE as f32;
        self.music_gain = (gain(self.mix.music) * MUSIC_HEADROOM).clamp(from - largest_step, from + largest_step);
        let Some(music) = &self.music else { return };
        let is_audible = from > 0.0 || self.music_gain > 0.0;
        if !is_audible {
            return;
        }
        music.take(block);
        let slope = (self.music_gain - from) / block.len() as f32;
        for (index, sample) in block.iter_mut().enumerate() {
            *sample *= from + slope * index as f32;
        }
    }

    fn add_effects(&mut self, block: &mut [f32]) {
        let gain = gain(self.mix.effects);
        self.voices.retain_mut(|voice| {
            for (sum, sample) in block.iter_mut().zip(voice.remaining()) {
                *sum += sample * gain;
            }
            voice.played += block.len();
            voice.played < voice.samples.len()
        });
    }
}

/// Bends what lies above the knee so that it never passes full scale.
fn round_off(sample: f32) -> f32 {
    let room = 1.0 - LIMITER_KNEE;
    let excess = sample.abs() - LIMITER_KNEE;
    (LIMITER_KNEE + room * (excess / room).tanh()).copysign(sample)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first sample heard when effects of these levels and lengths start together.
    fn first_sample(effects: &[(f32, usize)]) -> f32 {
        let mixer = SharedMixer::default();
        let mut mixer = mixer.lock();
        mixer.set_mix(Mix { music: 0, effects: crate::audio::MAX_VOLUME });
        for &(level, length) in effects {
            mixer.start_effect(vec![level; length].into());
        }
        let mut block = [0.0; 2];
        mixer.render(&mut block);
        block[0]
    }

    #[test]
    fn the_effect_nearest_its_end_makes_way() {
        let long = (0.125, 100);
        assert_eq!(first_sample(&[long, (-0.5, 10), long, long, long]), 0.5);
    }

    #[test]
    fn a_loud_sum_stays_within_full_scale() {
        assert!((0.9..1.0).contains(&first_sample(&[(0.5, 2); 2])));
        assert_eq!(first_sample(&[(-9.0, 2); 4]), -1.0);
    }
}
