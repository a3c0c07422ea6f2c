//! How the player stands against a ghost.

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GhostRace {
    /// Whether the ghost is a friend's, and not the player's best.
    pub is_friends: bool,
    /// The ghost's whole time.
    pub ghost_ms: u64,
    pub pairs: usize,
    pub own_pairs: usize,
    pub ghost_pairs: usize,
    /// How far the player is ahead, or behind if this is negative.
    pub lead_seconds: i32,
}

impl Seat {
    /// The race against a friend's ghost if the board came with one, or else against the player's own if that is wanted.
    pub fn ghost_race(&self, is_own_wanted: bool) -> Option<GhostRace> {
        let friends = self.game.setup().friends_ghost();
        let ghost = friends.as_ref().or(self.own_ghost.as_ref().filter(|_| is_own_wanted))?;
        let pairs = self.game.dealt().tile_count() / 2;
        let own_pairs = pairs.saturating_sub(self.game.pairs_left());
        let ms = self.game.clock().spent_ms;
        // The player is ahead until the ghost has made the same match, and behind once it has made the next.
        let ahead_ms = ghost.ms_after(own_pairs, pairs).saturating_sub(ms);
        let behind_ms = ms.saturating_sub(ghost.ms_after(own_pairs + 1, pairs));
        let seconds = |ms: u64| i32::try_from(ms / 1000).unwrap_or(i32::MAX);
        Some(GhostRace {
            is_friends: friends.is_some(),
            ghost_ms: ghost.ms,
            pairs,
            own_pairs,
            ghost_pairs: ghost.pairs_at(ms, pairs),
            lead_seconds: seconds(ahead_ms) - seconds(behind_ms),
        })
    }
}
