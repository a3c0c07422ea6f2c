//! The order in which a list's tracks are played. They go by their places in the list.

use rand::seq::SliceRandom;

pub struct PlayOrder(Vec<usize>);

impl PlayOrder {
    pub fn straight(length: usize) -> PlayOrder {
        PlayOrder((0..length).collect())
    }

    /// It begins with `first`, so that every other track comes before the round ends.
    pub fn shuffled(length: usize, first: Option<usize>) -> PlayOrder {
        let mut order = PlayOrder::straight(length);
        order.0.shuffle(&mut rand::rng());
        first.map(|first| order.round_from(first)).map_or(order, PlayOrder)
    }

    pub fn first(&self) -> usize {
        self.0[0]
    }

    /// Every track once.
    pub fn round_from(&self, track: usize) -> Vec<usize> {
        let (before, rest) = self.0.split_at(self.turn_of(track));
        [rest, before].concat()
    }

    /// Every track once, this one last.
    pub fn round_after(&self, track: usize) -> Vec<usize> {
        let mut round = self.round_from(track);
        round.rotate_left(1);
        round
    }

    /// Every track once, backwards, this one last.
    pub fn round_before(&self, track: usize) -> Vec<usize> {
        self.round_from(track).into_iter().rev().collect()
    }

    /// Whether the way from one to the other leads past the end.
    pub fn starts_again(&self, from: usize, to: usize) -> bool {
        self.turn_of(to) <= self.turn_of(from)
    }

    fn turn_of(&self, track: usize) -> usize {
        self.0.iter().position(|&other| other == track).unwrap_or(0)
    }
}
