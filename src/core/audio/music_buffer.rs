//! The queue of decoded music between the playback thread and the device's thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::format::samples_in;

/// A refill is requested below `LOW_WATER` samples, and goes on up to `HIGH_WATER`.
const LOW_WATER: usize = samples_in(750);
const HIGH_WATER: usize = samples_in(1500);
/// Music that is cut off dies away over this many samples, because a jump would click.
const FADE: usize = samples_in(8);

/// A shared queue of samples. Its lock is held only to copy samples.
#[derive(Clone)]
pub struct MusicBuffer(Arc<Mutex<BufferState>>);

struct BufferState {
    samples: VecDeque<f32>,
    /// The number of samples before each cue. A cue marks a place, such as the start of a track.
    cues: VecDeque<usize>,
    needs_refill: bool,
    /// After a cut or a shortage, only this many samples may be taken until there is a reserve again. A device that
    /// takes much at a time would otherwise overtake the decoder, and leave gaps.
    allowance: Option<usize>,
    notify: Box<dyn Fn() + Send>,
}

impl BufferState {
    fn available(&self) -> usize {
        self.samples.len().min(self.allowance.unwrap_or(usize::MAX))
    }
}

impl MusicBuffer {
    /// `notify` is called when there is room, or a cue has been reached. It must not block the device's thread.
    pub fn new(notify: impl Fn() + Send + 'static) -> MusicBuffer {
        let state = BufferState {
            samples: VecDeque::new(),
            cues: VecDeque::new(),
            needs_refill: false,
            allowance: Some(0),
            notify: Box::new(notify),
        };
        MusicBuffer(Arc::new(Mutex::new(state)))
    }

    pub fn needs_refill(&self) -> bool {
        self.state().needs_refill
    }

    /// Appends samples, and notifies again if there is room for more.
    pub fn add(&self, samples: &[f32]) {
        let mut state = self.state();
        state.samples.extend(samples);
        if state.samples.len() >= LOW_WATER {
            state.allowance = None;
        }
        state.needs_refill = state.samples.len() < HIGH_WATER;
        if state.needs_refill {
            (state.notify)();
        }
    }

    /// Adds the last samples, which are played however few they are.
    pub fn finish(&self, samples: &[f32]) {
        let mut state = self.state();
        state.samples.extend(samples);
        state.allowance = None;
    }

    /// Marks the place that lies `offset` samples after what has been added so far.
    pub fn cue(&self, offset: usize) {
        let state = &mut *self.state();
        state.cues.push_back(state.samples.len() + offset);
    }

    /// Returns the number of cues that have not been reached.
    pub fn cues(&self) -> usize {
        self.state().cues.len()
    }

    /// Drops what has not been heard, and its cues.
    pub fn cut(&self) {
        let mut state = self.state();
        let kept = state.available().min(FADE);
        state.samples.truncate(kept);
        state.allowance = Some(kept);
        for (index, sample) in state.samples.iter_mut().enumerate() {
            *sample *= 1.0 - index as f32 / FADE as f32;
        }
        state.cues.clear();
        state.needs_refill = false;
    }

    /// Starts this buffer with the fade-out of the buffer that it replaces.
    pub(super) fn continue_from(&self, old: &MusicBuffer) {
        old.cut();
        let fading = std::mem::take(&mut old.state().samples);
        let mut state = self.state();
        state.allowance = Some(fading.len());
        state.samples = fading;
    }

    /// Fills as much of `block` as the available samples allow.
    pub(super) fn take(&self, block: &mut [f32]) {
        let state = &mut *self.state();
        let count = state.available().min(block.len());
        state.allowance = if count < block.len() { Some(0) } else { state.allowance.map(|left| left - count) };
        for (place, sample) in block.iter_mut().zip(state.samples.drain(..count)) {
            *place = sample;
        }
        let cues = state.cues.len();
        state.cues.retain_mut(|before| {
            *before = before.saturating_sub(count);
            *before > 0
        });
        let runs_low = !state.needs_refill && state.samples.len() < LOW_WATER;
        state.needs_refill |= runs_low;
        if runs_low || state.cues.len() < cues {
            (state.notify)();
        }
    }

    fn state(&self) -> MutexGuard<'_, BufferState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many samples of sound a device gets when it asks for `count`.
    fn taken(buffer: &MusicBuffer, count: usize) -> usize {
        let mut block = vec![0.0; count];
        buffer.take(&mut block);
        block.iter().filter(|&&sample| sample != 0.0).count()
    }

    #[test]
    fn music_waits_for_a_reserve_at_the_start_and_after_a_cut() {
        let buffer = MusicBuffer::new(|| ());
        for fading in [0, FADE] {
            buffer.add(&[1.0; 100]);
            assert_eq!(taken(&buffer, LOW_WATER), fading);
            buffer.add(&vec![1.0; HIGH_WATER]);
            assert_eq!(taken(&buffer, LOW_WATER), LOW_WATER);
            buffer.cut();
        }
    }

    #[test]
    fn the_end_of_a_list_needs_no_reserve() {
        let buffer = MusicBuffer::new(|| ());
        buffer.add(&[1.0; 100]);
        buffer.finish(&[1.0; 20]);
        buffer.cue(0);
        assert_eq!((taken(&buffer, LOW_WATER), buffer.cues()), (120, 0));
    }

    #[test]
    fn a_cue_may_lie_in_samples_that_are_still_to_come() {
        let buffer = MusicBuffer::new(|| ());
        buffer.add(&vec![1.0; LOW_WATER]);
        buffer.cue(10);
        buffer.add(&vec![1.0; LOW_WATER]);
        taken(&buffer, LOW_WATER + 8);
        assert_eq!(buffer.cues(), 1);
        taken(&buffer, 2);
        assert_eq!(buffer.cues(), 0);
    }
}
