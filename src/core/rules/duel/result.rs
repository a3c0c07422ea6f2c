//! Who has won a round that is over, if anyone has.

use super::log::{Exit, LogEvent};
use super::round::Round;

/// No person clears a whole board at a higher rate than this.
const MOST_PAIRS_A_SECOND: u64 = 5;

impl Round {
    /// The seat that cleared its board or was the last one in. A round has no winner if that seat took no pair, or if a
    /// lost connection ended it, because the host cannot tell whose network has failed.
    pub fn winner(&self) -> Option<usize> {
        let seat = self.finisher()?;
        let was_cut_off = self.log().last().is_some_and(|entry| entry.event == LogEvent::Out(Exit::Gone));
        if self.pairs_of(seat) > 0 && !was_cut_off { Some(seat) } else { None }
    }

    /// The seats, winner first, then by fewest tiles, and then by who got there first.
    pub fn standings(&self) -> Vec<usize> {
        let winner = self.winner();
        let mut seats = self.by_progress();
        seats.sort_by_key(|&seat| winner != Some(seat));
        seats
    }

    /// A member of the winner's team wins too, if it is still in and has taken a pair.
    pub fn has_won(&self, seat: usize) -> bool {
        self.is_on_winning_side(seat) && self.is_in(seat) && self.pairs_of(seat) > 0
    }

    pub fn is_on_winning_side(&self, seat: usize) -> bool {
        self.winner().is_some_and(|winner| !self.config().are_opponents(winner, seat))
    }

    /// Whether a seat raced until the end or went out by its own doing, so that a result against it means something.
    pub fn has_raced(&self, seat: usize) -> bool {
        let was_absent = self.log().iter().any(|entry| match entry.event {
            LogEvent::Out(exit) => entry.seat == seat && (exit == Exit::Gone || entry.at == 0),
            LogEvent::Action(_) => false,
        });
        !was_absent
    }

    /// Whether the winner cleared the board more quickly than a person can, if the round lasted `ms`.
    pub fn was_won_too_quickly(&self, ms: u64) -> bool {
        let Some(winner) = self.winner() else { return false };
        let has_cleared = self.racers()[winner].board.tiles_left() == 0;
        has_cleared && self.pairs_of(winner) * 1000 > ms.saturating_mul(MOST_PAIRS_A_SECOND)
    }

    fn pairs_of(&self, seat: usize) -> u64 {
        self.racers()[seat].board.pairs_taken()
    }
}
