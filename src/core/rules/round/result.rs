//! Who has won a round that is over, if anyone has.

use std::cmp::Reverse;

use super::lineup::Kind;
use super::log::{Exit, LogEvent};
use super::state::Round;

/// No person clears a whole board at a higher rate than this.
const MOST_PAIRS_A_SECOND: u64 = 5;

impl Round {
    /// The seat that cleared its board or was the last one in. A Duel has no winner if that seat took no pair, or if a
    /// lost connection ended it, because the host cannot tell whose network has failed.
    pub fn winner(&self) -> Option<usize> {
        let seat = self.finisher()?;
        let was_cut_off = self.log().last().is_some_and(|entry| entry.event == LogEvent::Out(Exit::Gone));
        if self.pairs_of(seat) > 0 && !was_cut_off { Some(seat) } else { None }
    }

    /// Whether the shared board of a Together round has been cleared.
    pub fn is_cleared(&self) -> bool {
        self.config.kind == Kind::Together && self.board_of(0).tiles_left() == 0
    }

    /// Whether the round was played to an end that can enter a record.
    pub fn is_decided(&self) -> bool {
        match self.config.kind {
            Kind::Duel => self.winner().is_some(),
            Kind::Together => self.is_cleared() || self.log.last().is_some_and(|it| it.event == LogEvent::TimeUp {}),
        }
    }

    /// The seats of a Duel go winner first, then by fewest tiles, and then by who got there first. Those of Together go
    /// by most pairs.
    pub fn standings(&self) -> Vec<usize> {
        let winner = self.winner();
        let mut seats = self.by_progress();
        match self.config.kind {
            Kind::Duel => seats.sort_by_key(|&seat| winner != Some(seat)),
            Kind::Together => seats.sort_by_key(|&seat| Reverse(self.pairs_of(seat))),
        }
        seats
    }

    /// A seat on the winning side wins if it is still in and has taken a pair.
    pub fn has_won(&self, seat: usize) -> bool {
        self.is_on_winning_side(seat) && self.is_in(seat) && self.pairs_of(seat) > 0
    }

    pub fn is_on_winning_side(&self, seat: usize) -> bool {
        self.is_cleared() || self.winner().is_some_and(|winner| !self.config().are_opponents(winner, seat))
    }

    /// Whether a seat raced until the end or went out by its own doing, so that a result against it means something.
    pub fn has_raced(&self, seat: usize) -> bool {
        let was_absent = self.log().iter().any(|entry| match entry.event {
            LogEvent::Out(exit) => entry.seat == seat && (exit == Exit::Gone || entry.at == 0),
            _ => false,
        });
        !was_absent
    }

    /// Whether a board was cleared more quickly than its players can, if the round lasted `ms`.
    pub fn was_won_too_quickly(&self, ms: u64) -> bool {
        (0..self.seats.len()).any(|seat| {
            self.board_of(seat).tiles_left() == 0 && self.pairs_of(seat) * 1000 > ms.saturating_mul(MOST_PAIRS_A_SECOND)
        })
    }

    fn pairs_of(&self, seat: usize) -> u64 {
        self.seats[seat].pairs
    }
}
