//! The one way in which tests wait for another thread or process.

use std::thread;
use std::time::{Duration, Instant};

/// It only ends a test that has failed, and is far beyond any busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A `bool` that is true, or an `Option` that holds something.
pub trait Finding {
    type Value;

    fn found(self) -> Option<Self::Value>;
}

impl Finding for bool {
    type Value = ();

    fn found(self) -> Option<()> {
        self.then_some(())
    }
}

impl<T> Finding for Option<T> {
    type Value = T;

    fn found(self) -> Option<T> {
        self
    }
}

#[track_caller]
pub fn eventually<F: Finding>(what: &str, mut look: impl FnMut() -> F) -> F::Value {
    let start = Instant::now();
    loop {
        if let Some(value) = look().found() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}
