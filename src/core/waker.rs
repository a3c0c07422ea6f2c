//! The callback with which a worker thread wakes the UI thread.

use std::sync::Arc;

/// A worker calls this on its own thread when it has a result to be collected.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
