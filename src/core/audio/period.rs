//! Finds out whether a stream's period is long enough for the device.
//!
//! The device holds two periods, so a short one makes clicks prompt. But a sound server takes a whole cycle of sound
//! at once (PipeWire's quantum), and runs dry unless the period is as long as that. ALSA does not tell the cycle, so
//! it is measured as the time for which the stream waits between its turns.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The first period is 512 frames at 48 kHz. Waking up costs more than mixing does, so a shorter one would be costly.
pub(super) const FIRST_PERIOD: Duration = Duration::from_micros(10_667);
/// On PipeWire the first period is 384 frames at 48 kHz, for which PipeWire chooses a quantum of 256. With a quantum
/// of 512, a click would take more than 25 ms.
pub(super) const FIRST_PERIOD_ON_PIPEWIRE: Duration = Duration::from_millis(8);
/// PipeWire's largest quantum, 8192 frames, lasts 186 ms at 44.1 kHz.
const LONGEST_PERIOD: Duration = Duration::from_millis(250);

/// This many underruns within [`UNDERRUN_SPAN`] show that the period is too short. Fewer are a busy moment.
const TOO_MANY_UNDERRUNS: usize = 4;
const UNDERRUN_SPAN: Duration = Duration::from_secs(10);
/// A trial is passed when the device has played this much without an underrun.
const TRIAL_LENGTH: Duration = Duration::from_millis(64);

/// Blocks that follow each other sooner than this were asked for in the same turn.
const SHORTEST_WAIT: Duration = Duration::from_millis(2);
/// The cycle is the median of this many waits, so that one late turn does not count.
const WAITS_KEPT: usize = 5;
/// The measured cycle is multiplied by this, in case it came out a little short.
const CYCLE_MARGIN: f64 = 1.125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// The stream plays silence and the mix waits, so that nobody hears whether the period is too short.
    OnTrial,
    Playing,
    /// The stream plays silence until it is replaced.
    Failed,
}

/// Watches one stream's underruns to judge its period.
pub(super) struct PeriodCheck {
    period: Duration,
    state: State,
    /// How much sound has been written since the last underrun, or since the start.
    unbroken: Duration,
    last_call: Option<Instant>,
    waits: VecDeque<Duration>,
    underruns: VecDeque<Instant>,
}

impl PeriodCheck {
    /// Starts a check of a period that is expected to work, so that the mix plays at once.
    pub fn trusting(period: Duration) -> PeriodCheck {
        PeriodCheck {
            period,
            state: State::Playing,
            unbroken: Duration::ZERO,
            last_call: None,
            waits: VecDeque::with_capacity(WAITS_KEPT),
            underruns: VecDeque::with_capacity(TOO_MANY_UNDERRUNS),
        }
    }

    pub fn on_trial(period: Duration) -> PeriodCheck {
        PeriodCheck { state: State::OnTrial, ..PeriodCheck::trusting(period) }
    }

    pub fn may_play(&self) -> bool {
        self.state == State::Playing
    }

    /// Records that the device has asked for a block of this length.
    pub fn on_block(&mut self, length: Duration, now: Instant) {
        self.note_wait(now);
        self.unbroken += length;
        if self.state == State::OnTrial && self.has_run_steadily() {
            self.state = State::Playing;
        }
    }

    /// Returns a longer period, once, if the stream needs one.
    pub fn on_underrun(&mut self, now: Instant) -> Option<Duration> {
        if self.state == State::Failed || self.period >= LONGEST_PERIOD {
            return None;
        }
        self.underruns.retain(|&earlier| now - earlier < UNDERRUN_SPAN);
        self.note_wait(now);
        if self.state == State::Playing && !self.underruns.is_empty() && !self.has_run_steadily() {
            // One pause is easier on the ear than a stutter. The cycle may have changed, so it is measured anew.
            self.state = State::OnTrial;
            self.waits.clear();
        }
        self.underruns.push_back(now);
        self.unbroken = Duration::ZERO;
        if self.underruns.len() < TOO_MANY_UNDERRUNS {
            return None;
        }
        self.state = State::Failed;
        // Where the cycle is not to blame, the machine is too busy for this period, and a small step may be enough.
        Some(self.cycle().mul_f64(CYCLE_MARGIN).max(self.period * 4 / 3).min(LONGEST_PERIOD))
    }

    fn note_wait(&mut self, now: Instant) {
        if let Some(last) = self.last_call.replace(now)
            && now - last >= SHORTEST_WAIT
        {
            if self.waits.len() == WAITS_KEPT {
                self.waits.pop_front();
            }
            self.waits.push_back(now - last);
        }
    }

    fn has_run_steadily(&self) -> bool {
        // The first two periods only fill the buffer.
        self.unbroken >= 2 * self.period + TRIAL_LENGTH
    }

    fn cycle(&self) -> Duration {
        let mut waits: Vec<_> = self.waits.iter().copied().collect();
        waits.sort_unstable();
        waits.get(waits.len().saturating_sub(1) / 2).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stream whose turns and underruns the test decides.
    struct Simulation {
        check: PeriodCheck,
        now: Instant,
    }

    impl Simulation {
        fn new(check: PeriodCheck) -> Simulation {
            Simulation { check, now: Instant::now() }
        }

        fn play(&mut self, periods: usize) {
            for _ in 0..periods {
                self.now += self.check.period;
                self.check.on_block(self.check.period, self.now);
            }
        }

        /// Waits, runs dry, and fills the buffer again.
        fn underrun_after(&mut self, milliseconds: u64) -> Option<Duration> {
            self.now += Duration::from_millis(milliseconds);
            let longer = self.check.on_underrun(self.now);
            for _ in 0..2 {
                self.check.on_block(self.check.period, self.now);
            }
            longer
        }
    }

    #[test]
    fn a_long_cycle_is_measured_in_silence_and_one_late_turn_does_not_count() {
        let mut stream = Simulation::new(PeriodCheck::on_trial(FIRST_PERIOD_ON_PIPEWIRE));
        for wait in [20, 80, 700] {
            assert_eq!(stream.underrun_after(wait), None);
            assert!(!stream.check.may_play());
        }
        assert_eq!(stream.underrun_after(80), Some(Duration::from_millis(90)));
        assert_eq!(stream.underrun_after(80), None);
        stream.play(100);
        assert!(!stream.check.may_play());
    }

    #[test]
    fn a_cycle_that_grows_during_play_is_found_in_one_step() {
        let mut stream = Simulation::new(PeriodCheck::trusting(FIRST_PERIOD_ON_PIPEWIRE));
        stream.play(50);
        let answers = [5, 5, 160, 160].map(|wait| stream.underrun_after(wait));
        assert_eq!(answers, [None, None, None, Some(Duration::from_millis(180))]);
    }

    #[test]
    fn rare_underruns_neither_pause_the_mix_nor_lengthen_the_period() {
        let mut stream = Simulation::new(PeriodCheck::on_trial(FIRST_PERIOD_ON_PIPEWIRE));
        for _ in 0..20 {
            stream.play(500);
            assert_eq!(stream.underrun_after(300), None);
            assert!(stream.check.may_play());
        }
    }

    #[test]
    fn a_busy_machine_gets_a_slightly_longer_period_however_long_it_stalls() {
        let mut stream = Simulation::new(PeriodCheck::trusting(FIRST_PERIOD_ON_PIPEWIRE));
        let answers = [(); 4].map(|()| {
            stream.play(50);
            stream.underrun_after(300)
        });
        assert_eq!(answers, [None, None, None, Some(FIRST_PERIOD_ON_PIPEWIRE * 4 / 3)]);
    }

    #[test]
    fn a_stutter_becomes_a_pause_that_ends_when_the_stream_is_steady() {
        let mut stream = Simulation::new(PeriodCheck::trusting(FIRST_PERIOD_ON_PIPEWIRE));
        stream.play(50);
        stream.underrun_after(40);
        stream.underrun_after(40);
        assert!(!stream.check.may_play());
        stream.play(8);
        assert!(stream.check.may_play());
    }

    #[test]
    fn the_longest_period_plays_whatever_happens() {
        let mut stream = Simulation::new(PeriodCheck::trusting(FIRST_PERIOD_ON_PIPEWIRE));
        assert_eq!([900; 4].map(|wait| stream.underrun_after(wait))[3], Some(LONGEST_PERIOD));
        let mut stream = Simulation::new(PeriodCheck::trusting(LONGEST_PERIOD));
        assert_eq!([900; 9].map(|wait| stream.underrun_after(wait)), [None; 9]);
        assert!(stream.check.may_play());
    }
}
