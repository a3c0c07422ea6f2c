//! Runs an exchange on the D-Bus session bus on a thread of its own.

use std::fmt::Display;
use std::thread;

use futures_util::future::{AbortHandle, abortable};

/// A running exchange on the session bus. Dropping this value aborts the exchange.
pub struct BusTask(AbortHandle);

impl BusTask {
    /// Starts `task`. If the task fails, its error is logged under `name`.
    pub(super) fn start<E: Display + Send>(
        name: &'static str,
        task: impl Future<Output = Result<(), E>> + Send + 'static,
    ) -> BusTask {
        let (task, handle) = abortable(task);
        thread::spawn(move || {
            if let Ok(Err(error)) = zbus::block_on(task) {
                log::debug!("{name} is not available: {error}");
            }
        });
        BusTask(handle)
    }
}

impl Drop for BusTask {
    fn drop(&mut self) {
        self.0.abort();
    }
}
