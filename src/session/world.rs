//! What a session takes from outside, besides its files and the time that passes.

use jiff::civil::Date;

use crate::tiles::Random;

pub struct World {
    pub chance: Random,
    pub today: fn() -> Date,
}

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn fresh_seed() -> u64 {
    World::real().fresh_seed()
}

/// Never from a seed, because two games must never share one. Of 53 bits, so that any JSON tool keeps it exact.
pub(super) fn fresh_id() -> u64 {
    rand::random::<u64>() >> 11
}

impl World {
    pub(super) fn real() -> World {
        World { chance: Random::new(rand::random()), today }
    }

    /// Of 32 bits, so that deal codes stay short.
    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.chance.next_u64() >> 32
    }

    pub(super) fn today(&self) -> Date {
        (self.today)()
    }
}
