//! How other threads call the one that waits for them.

use std::sync::Arc;

/// Called on a worker's thread when it has something to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
