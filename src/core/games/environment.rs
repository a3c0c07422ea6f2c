//! What games take from outside, besides their files and the time that passes.

use jiff::civil::Date;

use crate::net::{Network, RelayUrl};
use crate::rules::board::Random;
use crate::waker::Waker;

pub struct Environment {
    pub chance: Random,
    pub today: Box<dyn Fn() -> Date>,
    pub wake: Waker,
    pub network: Box<dyn Network>,
    /// The relay that the command line names, which comes before the one in the settings.
    pub relay: Option<RelayUrl>,
}

impl Environment {
    pub fn real(wake: Waker, network: Box<dyn Network>, relay: Option<RelayUrl>) -> Environment {
        Environment {
            chance: Random::new(rand::random()),
            today: Box::new(|| jiff::Zoned::now().date()),
            wake,
            network,
            relay,
        }
    }
}

/// Draws a seed of 32 bits, so that deal codes stay short.
pub fn fresh_seed(chance: &mut Random) -> u64 {
    chance.next_u64() >> 32
}

/// Draws a game's id. It never comes from a seed, because two games must not share one. It has 53 bits, so that any
/// JSON tool keeps it exact.
pub fn fresh_id() -> u64 {
    rand::random::<u64>() >> 11
}
