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
    call: Box<dyn Fn() + Send>,
}

impl Supply {
    /// `call` says that there is room, or that a cue has been reached. It must not block the device's thread.
    pub fn new(call: impl Fn() + Send + 'static) -> Supply {
        let (samples, cues) = Default::default();
        Supply(Arc::new(Mutex::new(Stock { samples, cues, is_hungry: false, call: Box::new(call) })))
    }

    pub fn is_hungry(&self) -> bool {
        self.stock().is_hungry
    }

    /// Calls again if there is room for more.
    pub fn add(&self, samples: &[f32]) {
        let mut stock = self.stock();
        stock.samples.extend(samples);
        stock.is_hungry = stock.samples.len() < FULL;
        if stock.is_hungry {
            (stock.call)();
        }
    }

    /// Marks the end of what has been added so far.
    pub fn cue(&self) {
        let stock = &mut *self.stock();
        stock.cues.push_back(stock.samples.len());
    }

    /// How many have not been reached.
    pub fn cues(&self) -> usize {
        self.stock().cues.len()
    }

    /// Drops what has not been heard, and its cues.
    pub fn cut(&self) {
        let mut stock = self.stock();
        stock.samples.truncate(FADE);
        for (index, sample) in stock.samples.iter_mut().enumerate() {
            *sample *= 1.0 - index as f32 / FADE as f32;
        }
        stock.cues.clear();
        stock.is_hungry = false;
    }

    /// Begins with the dying away of the supply that this one replaces.
    pub(super) fn follow(&self, old: &Supply) {
        old.cut();
        self.stock().samples = std::mem::take(&mut old.stock().samples);
    }

    /// Fills as much of `block` as it can.
    pub(super) fn take(&self, block: &mut [f32]) {
        let stock = &mut *self.stock();
        let count = stock.samples.len().min(block.len());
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
