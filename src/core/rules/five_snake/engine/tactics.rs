//! Results that are forced, whatever the patterns are worth.

use super::cell::Cell;
use super::pattern::Threat;
use super::position::Position;
use super::score::Score;
use crate::rules::five_snake::point::Point;

/// What the threats on the board dictate.
pub enum Verdict {
    /// One side wins by force, with this score for the mover.
    Decided(Score),
    /// The mover must block a four here.
    Forced(Cell),
    /// No move is forced.
    Open,
}

pub fn verdict(position: &Position) -> Verdict {
    let mover = position.mover();
    let waiter = position.waiter();
    if position.can_make(mover, Threat::Five) {
        return Verdict::Decided(position.win_in(1));
    }
    if position.can_make(waiter, Threat::Five) {
        let mut fives = position.threats(waiter, Threat::Five).iter();
        return match (fives.next(), fives.next()) {
            (Some(block), None) => Verdict::Forced(block),
            _ => Verdict::Decided(-position.win_in(2)),
        };
    }
    if position.can_make(mover, Threat::OpenFour) {
        return Verdict::Decided(position.win_in(3));
    }
    // Only a four in reply can save the waiter from two threats at once.
    let can_fork = position.can_make(mover, Threat::FourThree) || position.can_make(mover, Threat::DoubleThree);
    if can_fork && position.fours(waiter).is_empty() {
        return Verdict::Decided(position.win_in(5));
    }
    Verdict::Open
}

/// The score of a win by continuous fours, if the mover has one. The position's verdict must be open.
///
/// Each four must build on the one before, at `previous`, or the same fours would be tried in every
/// order. `visit` is called for each new position, and ends the search by returning false.
pub fn win_by_fours(position: &Position, previous: Option<Cell>, visit: &mut impl FnMut() -> bool) -> Option<Score> {
    [Threat::FourThree, Threat::LinkedFour]
        .into_iter()
        .filter(|&threat| position.can_make(position.mover(), threat))
        .flat_map(|threat| position.threats(position.mover(), threat).iter())
        .filter(|&four| previous.is_none_or(|previous| can_share_a_five(previous, four)))
        .find_map(|four| win_after_four(position, four, visit))
}

/// Plays a four and the forced block, and returns the score if the attacker then wins.
fn win_after_four(position: &Position, four: Cell, visit: &mut impl FnMut() -> bool) -> Option<Score> {
    if !visit() {
        return None;
    }
    let mut next = position.clone();
    next.play(four);
    match verdict(&next) {
        Verdict::Decided(score) => return (score < 0).then_some(-score),
        Verdict::Forced(block) => {
            if !visit() {
                return None;
            }
            next.play(block);
        }
        Verdict::Open => return None,
    }
    match verdict(&next) {
        Verdict::Decided(score) => (score > 0).then_some(score),
        // The block made a four. The attack goes on only if blocking that makes one too.
        Verdict::Forced(block) => win_after_four(&next, block, visit),
        Verdict::Open => win_by_fours(&next, Some(four), visit),
    }
}

fn can_share_a_five(one: Cell, other: Cell) -> bool {
    let one = Point::from(one);
    let other = Point::from(other);
    let dx = one.x.abs_diff(other.x);
    let dy = one.y.abs_diff(other.y);
    (dx == 0 || dy == 0 || dx == dy) && one.distance(other) < 5
}
