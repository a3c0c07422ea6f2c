//! Arcade's random events.

use crate::rules::board::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Luck {
    Hints(i32),
    Shuffles(i32),
    Seconds(i32),
    Points(i32),
}

const ODDS_OUT_OF: usize = 1000;
const ODDS: [(Luck, usize); 11] = [
    (Luck::Hints(1), 12),
    (Luck::Hints(2), 5),
    (Luck::Hints(3), 2),
    (Luck::Hints(-1), 8),
    (Luck::Shuffles(1), 6),
    (Luck::Shuffles(2), 2),
    (Luck::Shuffles(-1), 4),
    (Luck::Seconds(7), 20),
    (Luck::Seconds(-7), 12),
    (Luck::Points(2500), 6),
    (Luck::Points(-2500), 3),
];

impl Luck {
    /// Draws the random event that follows a match. Most matches have none.
    pub(super) fn draw(random: &mut Random) -> Option<Luck> {
        let mut tickets = ODDS.into_iter().flat_map(|(luck, odds)| std::iter::repeat_n(luck, odds));
        tickets.nth(random.below(ODDS_OUT_OF))
    }

    pub fn is_good(self) -> bool {
        let (Luck::Hints(change) | Luck::Shuffles(change) | Luck::Seconds(change) | Luck::Points(change)) = self;
        change > 0
    }
}
