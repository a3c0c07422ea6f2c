//! How long a search may go on.

/// Asking whether to stop may read a clock, which costs too much to do at every position.
const NODES_BETWEEN_POLLS: u64 = 16;

/// A number of positions to visit, and a way to stop sooner.
pub struct Budget<'a> {
    spent: u64,
    max_nodes: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(max_nodes: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, max_nodes, should_stop }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts one more position. Returns `false`, and counts nothing, if the search must end.
    pub fn try_spend(&mut self) -> bool {
        let is_time_to_poll = self.spent.is_multiple_of(NODES_BETWEEN_POLLS);
        if self.spent == self.max_nodes || (is_time_to_poll && (self.should_stop)()) {
            return false;
        }
        self.spent += 1;
        true
    }
}
