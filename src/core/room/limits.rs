//! The times and sizes that host and guest agree on.

/// Either side says something at least this often.
pub(super) const PING_MS: u64 = 1000;
/// A connection that is silent this long counts as lost.
pub(super) const CONNECTION_TIMEOUT_MS: u64 = 4000;
/// A guest that is silent this long loses its seat, and gives up a host that is.
pub(super) const SEAT_TIMEOUT_MS: u64 = 15_000;
/// A message holds at most this many actions or entries, which keeps it far below its limit.
pub(super) const ITEMS_A_MESSAGE: usize = 200;
/// A member's phrase is dropped if it comes sooner than this after the last.
pub(super) const PHRASE_GAP_MS: u64 = 2000;
pub const PHRASE_COUNT: u8 = 8;
