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
    /// `work` gets a function that says when to stop: after `limit`, or once nobody waits for it.
    pub fn start(limit: Duration, wake: &Waker, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let cancelled = Arc::new(AtomicBool::new(false));
        let (reply, answer) = mpsc::channel();
        let (flag, wake, deadline) = (Arc::clone(&cancelled), Arc::clone(wake), Instant::now() + limit);
        thread::spawn(move || {
            let result = work(&|| flag.load(Ordering::Relaxed) || Instant::now() >= deadline);
            if reply.send(result).is_ok() {
                wake();
            }
        });
        Search { cancelled, answer }
    }

    pub fn answer(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
