//! The Daily's par.

use jiff::civil::Date;

use super::clock::SECOND;
use super::setup::Setup;
use crate::rules::simulated_player::ms_to_clear;

const PACE_MS: u64 = 3500;
/// The par is the mean of this many tries, so that it tells of the board and not of one try's luck.
const TRIES: u64 = 16;

/// The simulated player's time on a day's board, which is the same for everyone.
pub fn daily_par_seconds(day: Date) -> u64 {
    let setup = Setup::daily(day);
    let (board, _) = setup.deal(1);
    (0..TRIES).map(|seed| ms_to_clear(&board, setup.shift, PACE_MS, seed)).sum::<u64>() / TRIES / SECOND
}
