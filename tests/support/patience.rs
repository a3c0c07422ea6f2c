//! Tests wait for another thread or process through `eventually`, and not for a fixed time.

use std::thread;
use std::time::{Duration, Instant};

/// The timeout only ends a test that has already failed. It is far longer than even a busy machine needs.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A poll's result ends the wait when it is a `bool` that is true, or an `Option` that holds a value.
pub trait PollResult {
    type Value;

    fn ready(self) -> Option<Self::Value>;
}

impl PollResult for bool {
    type Value = ();

    fn ready(self) -> Option<()> {
        self.then_some(())
    }
}

impl<T> PollResult for Option<T> {
    type Value = T;

    fn ready(self) -> Option<T> {
        self
    }
}

/// Polls until the result is ready, and returns its value. After the timeout it panics, naming `what` it waited for.
#[track_caller]
pub fn eventually<F: PollResult>(what: &str, mut poll: impl FnMut() -> F) -> F::Value {
    let start = Instant::now();
    loop {
        if let Some(value) = poll().ready() {
            return value;
        }
        assert!(start.elapsed() < TIMEOUT, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}
