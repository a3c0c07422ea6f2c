//! Moves through a line of positions in the player's own time.

use crate::rules::board::{Board, Pair, Shift};
use crate::rules::tile_game::{Move, PlayedMove, Timeline};

/// The speeds, in per cent of the player's own.
pub const SPEEDS: [u32; 5] = [50, 100, 200, 400, 800];

/// Each move stays on show at least this long at the player's own speed, even a shuffle that followed a match at once.
const SHORTEST_WAIT_MS: u64 = 400;
/// The wait before a move that has no time: one of an earlier release, or one that the player never made.
const UNTIMED_WAIT_MS: u64 = 900;

/// A timeline, and the place that has been reached on it.
pub(super) struct Playback {
    pub timeline: Timeline,
    pub boards: Vec<Board>,
    /// The number of moves that have been shown.
    pub position: usize,
    /// How much of the wait for the next move has passed, in hundredths of the player's milliseconds.
    waited: u64,
}

impl Playback {
    pub fn new(timeline: Timeline) -> Playback {
        Playback { boards: timeline.positions(), timeline, position: 0, waited: 0 }
    }

    pub fn of_matches(board: Board, shift: Shift, pairs: &[Pair]) -> Playback {
        let moves = pairs.iter().map(|&pair| PlayedMove { made: Move::Match(pair), points: 0, ms: None }).collect();
        Playback::new(Timeline { dealt: board, shift, moves, ms: 0 })
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.position]
    }

    pub fn next_move(&self) -> Option<&Move> {
        self.timeline.moves.get(self.position).map(|played| &played.made)
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.timeline.moves.len());
        self.waited = 0;
    }

    /// The time that the player's clock showed.
    pub fn ms(&self) -> u64 {
        match self.next_move() {
            Some(_) => {
                let waited_ms = (self.waited / 100).min(self.timeline.wait_ms_at(self.position));
                self.timeline.ms_at(self.position).saturating_add(waited_ms)
            }
            None => self.timeline.ms,
        }
    }

    /// Lets time pass at this speed, and returns whether the next move is due.
    pub fn pass(&mut self, ms: u64, speed: u32) -> bool {
        self.waited = self.waited.saturating_add(ms.saturating_mul(speed.into()));
        self.waited / 100 >= self.wait_ms()
    }

    /// The time until the next move is due, or the clock shows another second.
    pub fn ms_until_next_change(&self, speed: u32) -> u64 {
        let own_ms = self.wait_ms().saturating_sub(self.waited / 100).min(1000 - self.ms() % 1000);
        (100 * own_ms).div_ceil(speed.into())
    }

    fn wait_ms(&self) -> u64 {
        match self.timeline.moves.get(self.position) {
            Some(PlayedMove { ms: Some(_), .. }) => self.timeline.wait_ms_at(self.position).max(SHORTEST_WAIT_MS),
            _ => UNTIMED_WAIT_MS,
        }
    }
}
