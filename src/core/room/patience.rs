//! The times and sizes that host and guest agree on.

/// Either side says something at least this often.
pub(super) const PING_MS: u64 = 1000;
/// After so much silence the connection counts as lost.
pub(super) const SILENCE_MS: u64 = 4000;
/// After so much, the seat does.
pub(super) const PATIENCE_MS: u64 = 15_000;
/// They fit a message several times over.
pub(super) const ITEMS_A_MESSAGE: usize = 200;
