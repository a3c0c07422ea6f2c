//! A search on a thread of its own. Dropping it stops the search and discards the answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::waker::Waker;

pub struct Search<T> {
    cancelled: Arc<AtomicBool>,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Search<T> {
    /// Runs `work` on a new thread, and calls `wake` when its answer is ready.
    ///
    /// `work` gets a function that says when to stop: after `limit`, or once the search has been dropped.
    pub fn start(limit: Duration, wake: &Waker, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let cancelled = Arc::new(AtomicBool::new(false));
        let (reply, answer) = mpsc::channel();
        let is_cancelled = Arc::clone(&cancelled);
        let wake = Arc::clone(wake);
        let deadline = Instant::now() + limit;
        thread::spawn(move || {
            let result = work(&|| is_cancelled.load(Ordering::Relaxed) || Instant::now() >= deadline);
            if reply.send(result).is_ok() {
                wake();
            }
        });
        Search { cancelled, answer }
    }

    /// Takes the answer if it is ready, without waiting.
    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
