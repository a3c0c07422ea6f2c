//! Where the search spends its depth. The numbers were tuned by self-play.

use super::moves::Move;
use super::pattern::Threat;
use super::position::Position;
use super::score::Score;

/// The depth that a quiet move uses up.
pub const PLY: i32 = 16;
/// Moves that leave few replies cost less, so forcing lines are followed further.
const ATTACK_COST: i32 = 13;
const DEFENCE_COST: i32 = 10;

// These are the terms of `safe_lead` and `hopeless_deficit`.
const LEAD: Score = 25;
const LEAD_PER_PLY: Score = 50;
const LEAD_UNDER_THREAT: Score = 200;
const DEFICIT: Score = 180;
const DEFICIT_PER_PLY: Score = 220;

// These are the terms of `max_surprise`.
const MAX_SURPRISE: i32 = 53;
const MAX_SURPRISE_PER_PLY: i32 = 13;
const MAX_SURPRISE_ON_MAIN_LINE: i32 = 28;

// These are the terms of `reduction`. The first two are in 64ths of a unit of depth.
const REDUCTION_PER_SURPRISE: i32 = 36;
const REDUCTION_FOR_LATENESS: i32 = 128;
const REDUCTION_WAIVED: i32 = 13;

/// The depth used up by the move from `before` to `after`.
pub fn cost(before: &Position, after: &Position) -> i32 {
    if before.is_threatened() {
        DEFENCE_COST
    } else if after.is_threatened() || after.can_make(after.waiter(), Threat::Five) {
        ATTACK_COST
    } else {
        PLY
    }
}

/// The extra depth that an unlikely or late move loses, until it proves better than those before it.
pub fn reduction(choice: Move, tried: u32, depth: i32) -> i32 {
    let lateness = ((tried + 1).ilog2() * (depth / 4 + 1).ilog2()) as i32;
    ((choice.surprise * REDUCTION_PER_SURPRISE + lateness * REDUCTION_FOR_LATENESS) / 64 - REDUCTION_WAIVED).max(0)
}

/// The greatest surprise of a move that is still worth trying.
pub fn max_surprise(depth: i32, is_main_line: bool) -> i32 {
    MAX_SURPRISE + MAX_SURPRISE_PER_PLY * depth / PLY + if is_main_line { MAX_SURPRISE_ON_MAIN_LINE } else { 0 }
}

/// A lead that a search of this depth would hardly take from the mover.
pub fn safe_lead(position: &Position, depth: i32) -> Score {
    LEAD + LEAD_PER_PLY * depth / PLY + if position.is_threatened() { LEAD_UNDER_THREAT } else { 0 }
}

/// A deficit that a search of this depth would hardly make up.
pub fn hopeless_deficit(depth: i32) -> Score {
    DEFICIT + DEFICIT_PER_PLY * depth / PLY
}
