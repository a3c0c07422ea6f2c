//! Talk on the session bus, which waits on a thread of its own.

use std::thread;

use futures_util::future::{AbortHandle, abortable};

/// Dropping it ends the talk.
pub struct Conversation(AbortHandle);

impl Conversation {
    pub(super) fn start(talk: impl Future<Output: Send> + Send + 'static) -> Conversation {
        let (talk, handle) = abortable(talk);
        thread::spawn(move || drop(zbus::block_on(talk)));
        Conversation(handle)
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.0.abort();
    }
}
