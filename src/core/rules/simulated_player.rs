//! A model of how a person finds pairs. The rivals of Duel, the Daily's par and the trails' clocks all rest on it.

use super::board::{self, Board, Mark, Pair, Random, Shift};

/// The mean of the factors in [`paces_to_find`] over a board, which `cargo bench --bench player` checks.
const MEAN_EFFORT: f64 = 1.09;
/// The player keeps one [`streak_factor`] for this many moves.
const MOVES_IN_A_STREAK: u64 = 6;
/// Each veiled tile of a pair adds this share to its time, for looking under veils.
const EFFORT_FOR_A_VEIL: f64 = 0.5;

/// Notices two of the open pairs at random, and takes the one with the shorter line.
pub fn notice_pair(board: &Board, open: &[Pair], random: &mut Random) -> Option<Pair> {
    let noticed = (0..2).filter_map(|_| open.get(random.below(open.len())).copied());
    noticed.min_by_key(|&pair| board.link(pair).map(|link| link.steps()))
}

/// Estimates how long a pair takes to find, as a multiple of the player's pace, after this many `moves`.
///
/// A pair is harder to find among many tiles with few open pairs, and when its line is long.
pub fn paces_to_find(board: &Board, pair: Pair, open: usize, seed: u64, moves: u64, random: &mut Random) -> f64 {
    let scarcity = 0.75 + 1.5 / (open + 1) as f64;
    let crowd = (0.5 + board.tile_count() as f64 / 32.0).min(1.0);
    let line =
        board.link(pair).map_or(1.0, |link| 0.7 + 0.025 * f64::from(link.steps()) + 0.08 * link.points.len() as f64);
    let lapse = if random.below(20) == 0 { 2.5 } else { 1.0 };
    let veiled = pair.iter().filter(|&&cell| board.spot(cell).mark() == Mark::Veil).count();
    let effort = scarcity * crowd * line * lapse * (0.7 + random.below(61) as f64 / 100.0);
    effort * (1.0 + EFFORT_FOR_A_VEIL * veiled as f64) * streak_factor(seed, moves) / MEAN_EFFORT
}

/// A factor on the player's time that holds for several moves, which gives quick streaks and slow ones.
fn streak_factor(seed: u64, moves: u64) -> f64 {
    [0.55, 0.7, 1.0, 1.0, 1.2, 1.4][Random::new(!seed ^ (moves / MOVES_IN_A_STREAK)).below(6)]
}

/// The time in which the player clears a board, with a free shuffle at each dead end.
pub fn ms_to_clear(board: &Board, shift: Shift, pace_ms: u64, seed: u64) -> u64 {
    let mut board = board.clone();
    let mut random = Random::new(seed);
    let mut paces = 0.0;
    let mut moves = 0;
    while !board.is_cleared() {
        let open = board.removable_pairs();
        match notice_pair(&board, &open, &mut random) {
            Some(pair) => {
                paces += paces_to_find(&board, pair, open.len(), seed, moves, &mut random);
                moves += 1;
                board.remove(pair, shift);
            }
            None => board = board::shuffle(&board, shift, &mut random).board,
        }
    }
    (paces * pace_ms as f64) as u64
}
