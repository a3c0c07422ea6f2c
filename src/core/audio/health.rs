//! Judges an open stream by the sound that it takes and the errors that it gives.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;

use super::period::PeriodCheck;

/// Errors count as a loss once no sound has gone out for this long. PulseAudio's plugin gives some as it starts.
const ERROR_TIMEOUT: Duration = Duration::from_millis(250);
/// A device that fails takes periods as fast as they are mixed, and would run through the music.
const MOST_FAILED_PERIODS: u32 = 16;
/// Between two errors, this many periods may only have gone into ALSA's buffer.
const BUFFERED_PERIODS: u32 = 4;

/// Why a stream must be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Lost,
    NeedsPeriod(Duration),
}

/// The health of a stream, which the stream's thread writes and the output thread reads.
#[derive(Clone)]
pub(super) struct SharedHealth(Arc<Mutex<Health>>);

pub(super) struct Health {
    period: Duration,
    pub period_check: PeriodCheck,
    /// How much sound the device has taken.
    pub taken: Duration,
    /// How long the mix has been silent.
    pub silence: Duration,
    errors: Option<ErrorRun>,
}

/// A run of errors with no sound getting through between them.
struct ErrorRun {
    began: Instant,
    taken_at_first: Duration,
    taken_at_last: Duration,
}

impl SharedHealth {
    pub fn new(period: Duration, period_check: PeriodCheck) -> SharedHealth {
        let health = Health { period, period_check, taken: Duration::ZERO, silence: Duration::ZERO, errors: None };
        SharedHealth(Arc::new(Mutex::new(health)))
    }

    pub fn lock(&self) -> MutexGuard<'_, Health> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Health {
    /// Records that the device has asked for a block of this length.
    pub fn on_block(&mut self, length: Duration, now: Instant) {
        self.taken += length;
        self.period_check.on_block(length, now);
    }

    pub fn on_error(&mut self, error: ErrorKind, now: Instant) -> Option<Problem> {
        match error {
            ErrorKind::DeviceNotAvailable => Some(Problem::Lost),
            // The stream recovers from an underrun by itself.
            ErrorKind::Xrun => self.period_check.on_underrun(now).map(Problem::NeedsPeriod),
            _ => self.keeps_failing(now).then_some(Problem::Lost),
        }
    }

    fn keeps_failing(&mut self, now: Instant) -> bool {
        let taken = self.taken;
        let has_recovered =
            self.errors.as_ref().is_some_and(|run| taken > run.taken_at_last + BUFFERED_PERIODS * self.period);
        if has_recovered {
            self.errors = None;
        }
        let run = self.errors.get_or_insert(ErrorRun { began: now, taken_at_first: taken, taken_at_last: taken });
        run.taken_at_last = taken;
        now - run.began > ERROR_TIMEOUT || taken - run.taken_at_first >= MOST_FAILED_PERIODS * self.period
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(10);

    fn new_health() -> SharedHealth {
        SharedHealth::new(PERIOD, PeriodCheck::trusting(PERIOD))
    }

    fn is_loss(health: &SharedHealth, periods_taken: u32, now: Instant) -> bool {
        let mut health = health.lock();
        health.taken = periods_taken * PERIOD;
        health.on_error(ErrorKind::Other, now) == Some(Problem::Lost)
    }

    #[test]
    fn errors_are_a_loss_only_when_no_sound_gets_through() {
        let health = new_health();
        let start = Instant::now();
        let errors = [(0, 0), (0, 5), (90, 1000), (90, 1200), (90, 1300)];
        let losses = errors.map(|(periods, ms)| is_loss(&health, periods, start + Duration::from_millis(ms)));
        assert_eq!(losses, [false, false, false, false, true]);
        assert_eq!(new_health().lock().on_error(ErrorKind::DeviceNotAvailable, start), Some(Problem::Lost));
    }

    #[test]
    fn a_device_that_refuses_period_after_period_is_lost_at_once() {
        let health = new_health();
        let now = Instant::now();
        assert_eq!((50..99).step_by(3).find(|&periods| is_loss(&health, periods, now)), Some(68));
    }
}
