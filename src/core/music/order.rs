//! The order in which a list's tracks are played. A track is identified by its index in the list.

use rand::seq::SliceRandom;

pub struct PlayOrder(Vec<usize>);

impl PlayOrder {
    pub fn straight(length: usize) -> PlayOrder {
        PlayOrder((0..length).collect())
    }

    /// Returns a random order that begins with `first`, so that every other track comes before the round ends.
    pub fn shuffled(length: usize, first: Option<usize>) -> PlayOrder {
        let mut order = PlayOrder::straight(length);
        order.0.shuffle(&mut rand::rng());
        match first {
            Some(first) => PlayOrder(order.round_from(first)),
            None => order,
        }
    }

    pub fn first(&self) -> usize {
        self.0[0]
    }

    /// Returns every track once, starting with `track`.
    pub fn round_from(&self, track: usize) -> Vec<usize> {
        let (before, rest) = self.0.split_at(self.turn_of(track));
        [rest, before].concat()
    }

    /// Returns every track once, with `track` last.
    pub fn round_after(&self, track: usize) -> Vec<usize> {
        let mut round = self.round_from(track);
        round.rotate_left(1);
        round
    }

    /// Returns every track once, backwards, with `track` last.
    pub fn round_before(&self, track: usize) -> Vec<usize> {
        self.round_from(track).into_iter().rev().collect()
    }

    /// Whether going from one track to the other wraps around the end of the order.
    pub fn starts_again(&self, from: usize, to: usize) -> bool {
        self.turn_of(to) <= self.turn_of(from)
    }

    fn turn_of(&self, track: usize) -> usize {
        self.0.iter().position(|&other| other == track).unwrap_or(0)
    }
}
