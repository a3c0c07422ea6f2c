//! Decoded music on its way from the thread that supplies it to the device.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::format::samples_in;

/// More is asked for below the first mark, and supplied up to the second.
const LOW: usize = samples_in(750);
const FULL: usize = samples_in(1500);
/// Music that is cut off dies away over this many samples, because a jump would click.
const FADE: usize = samples_in(8);

/// Its lock is held only to copy samples.
#[derive(Clone)]
pub struct Supply(Arc<Mutex<Stock>>);

struct Stock {
    samples: VecDeque<f32>,
    /// For each cue, how many samples lie before it.
    cues: VecDeque<usize>,
    is_hungry: bool,
    /// After a cut or a shortage, only this many samples may be taken until there is a reserve again. A device that
    /// takes much at a time would otherwise overtake the decoder, and leave gaps.
    allowance: Option<usize>,
    call: Box<dyn Fn() + Send>,
}

impl Stock {
    fn available(&self) -> usize {
        self.samples.len().min(self.allowance.unwrap_or(usize::MAX))
    }
}

impl Supply {
    /// `call` says that there is room, or that a cue has been reached. It must not block the device's thread.
    pub fn new(call: impl Fn() + Send + 'static) -> Supply {
        let stock = Stock {
            samples: VecDeque::new(),
            cues: VecDeque::new(),
            is_hungry: false,
            allowance: Some(0),
            call: Box::new(call),
        };
        Supply(Arc::new(Mutex::new(stock)))
    }

    pub fn is_hungry(&self) -> bool {
        self.stock().is_hungry
    }

    /// Calls again if there is room for more.
    pub fn add(&self, samples: &[f32]) {
        let mut stock = self.stock();
        stock.samples.extend(samples);
        if stock.samples.len() >= LOW {
            stock.allowance = None;
        }
        stock.is_hungry = stock.samples.len() < FULL;
        if stock.is_hungry {
            (stock.call)();
        }
    }

    /// Adds the last samples, which are played however few they are.
    pub fn finish(&self, samples: &[f32]) {
        let mut stock = self.stock();
        stock.samples.extend(samples);
        stock.allowance = None;
    }

    /// Marks the place that lies `offset` samples after what has been added so far.
    pub fn cue(&self, offset: usize) {
        let stock = &mut *self.stock();
        stock.cues.push_back(stock.samples.len() + offset);
    }

    /// How many have not been reached.
    pub fn cues(&self) -> usize {
        self.stock().cues.len()
    }

    /// Drops what has not been heard, and its cues.
    pub fn cut(&self) {
        let mut stock = self.stock();
        let kept = stock.available().min(FADE);
        stock.samples.truncate(kept);
        stock.allowance = Some(kept);
        for (index, sample) in stock.samples.iter_mut().enumerate() {
            *sample *= 1.0 - index as f32 / FADE as f32;
        }
        stock.cues.clear();
        stock.is_hungry = false;
    }

    /// Begins with the dying away of the supply that this one replaces.
    pub(super) fn follow(&self, old: &Supply) {
        old.cut();
        let fading = std::mem::take(&mut old.stock().samples);
        let mut stock = self.stock();
        stock.allowance = Some(fading.len());
        stock.samples = fading;
    }

    /// Fills as much of `block` as it can.
    pub(super) fn take(&self, block: &mut [f32]) {
        let stock = &mut *self.stock();
        let count = stock.available().min(block.len());
        stock.allowance = if count < block.len() { Some(0) } else { stock.allowance.map(|left| left - count) };
        block.iter_mut().zip(stock.samples.drain(..count)).for_each(|(place, sample)| *place = sample);
        let cues = stock.cues.len();
        stock.cues.retain_mut(|before| {
            *before = before.saturating_sub(count);
            *before > 0
        });
        let grows_hungry = !stock.is_hungry && stock.samples.len() < LOW;
        stock.is_hungry |= grows_hungry;
        if grows_hungry || stock.cues.len() < cues {
            (stock.call)();
        }
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many samples of sound a device gets when it asks for `count`.
    fn taken(supply: &Supply, count: usize) -> usize {
        let mut block = vec![0.0; count];
        supply.take(&mut block);
        block.iter().filter(|&&sample| sample != 0.0).count()
    }

    #[test]
    fn music_waits_for_a_reserve_at_the_start_and_after_a_cut() {
        let supply = Supply::new(|| ());
        for fading in [0, FADE] {
            supply.add(&[1.0; 100]);
            assert_eq!(taken(&supply, LOW), fading);
            supply.add(&vec![1.0; FULL]);
            assert_eq!(taken(&supply, LOW), LOW);
            supply.cut();
        }
    }

    #[test]
    fn the_end_of_a_list_needs_no_reserve() {
        let supply = Supply::new(|| ());
        supply.add(&[1.0; 100]);
        supply.finish(&[1.0; 20]);
        supply.cue(0);
        assert_eq!((taken(&supply, LOW), supply.cues()), (120, 0));
    }

    #[test]
    fn a_cue_may_lie_in_samples_that_are_still_to_come() {
        let supply = Supply::new(|| ());
        supply.add(&vec![1.0; LOW]);
        supply.cue(10);
        supply.add(&vec![1.0; LOW]);
        taken(&supply, LOW + 8);
        assert_eq!(supply.cues(), 1);
        taken(&supply, 2);
        assert_eq!(supply.cues(), 0);
    }
}
