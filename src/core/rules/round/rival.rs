//! How the computer plays a seat in Duel.

use super::board::RoundBoard;
use super::log::{Action, TimedAction};
use crate::rules::board::{Board, Pair, Random};
use crate::rules::tile_game::{Attack, FOG_MS, Prop};

/// The longest time that a rival takes for a pair, so that it is never out for being idle.
pub const SLOWEST_PACE_MS: u64 = 20_000;
/// The mean of [`effort`] over a board, which `cargo bench --bench player` checks.
const MEAN_EFFORT: f64 = 1.09;
/// A rival keeps one [`streak_factor`] for this many moves.
const MOVES_IN_A_STREAK: u64 = 6;

/// Chooses a rival's next action and its time.
///
/// The choice follows from the board and the seed alone, so a round that is stored and opened goes on as it would have.
pub fn next_action(player: &RoundBoard, pace_ms: u64, seed: u64) -> Option<TimedAction> {
    let game = player.game();
    let board = game.board();
    let is_move = |timed: &&TimedAction| timed.action.takes_pair() || timed.action == Action::Shuffle;
    let moves = player.actions().iter().filter(is_move).count() as u64;
    let last_move = player.actions().iter().rfind(is_move);
    let since_last_move =
        || player.actions().iter().rev().take_while(|timed| !is_move(timed)).map(|timed| timed.action);
    let holds = |prop| game.in_hand(prop) != Some(0);

    let mut random = Random::new(seed ^ (moves << 32));
    let open = board.removable_pairs();
    // The rival notices two open pairs at random, and takes the one with the shorter line.
    let noticed = (0..2).filter_map(|_| open.get(random.below(open.len())).copied());
    let pair = noticed.min_by_key(|&pair| board.link(pair).map(|link| link.steps()))?;
    let effort = effort(board, pair, open.len(), &mut random) * streak_factor(seed, moves) / MEAN_EFFORT;
    let attack = [Attack::Extra, Attack::Fog, Attack::Mirror].into_iter().find(|&attack| holds(Prop::Attack(attack)));

    // Each action's duration is a multiple of the rival's pace.
    let (action, paces) = match attack {
        Some(attack) => (Action::Throw { attack, target: None }, 0.15),
        None if since_last_move().any(|action| action == Action::Hint) => (Action::Match(pair), effort.min(0.8)),
        None if effort < 1.2 => (Action::Match(pair), effort),
        None if holds(Prop::Bomb) => (Action::Bomb(random_twins(board, &mut random)?), 0.7),
        None if holds(Prop::Hint) => (Action::Hint, 0.4),
        None if holds(Prop::Shuffle) && open.len() <= 3 => (Action::Shuffle, 0.3),
        None => (Action::Match(pair), effort),
    };
    let setback: u64 = since_last_move().map(|action| setback_ms(action, pace_ms)).sum();
    let wait = ((paces * pace_ms as f64) as u64 + setback).min(SLOWEST_PACE_MS);
    Some(TimedAction { ms: (last_move.map_or(0, |timed| timed.ms) + wait).max(player.ms()), action })
}

/// Estimates how long a pair takes to find, as a multiple of the pace.
///
/// A pair is harder to find among many tiles with few open pairs, and when its line is long.
fn effort(board: &Board, pair: Pair, open: usize, random: &mut Random) -> f64 {
    let scarcity = 0.75 + 1.5 / (open + 1) as f64;
    let crowd = (0.5 + board.tile_count() as f64 / 32.0).min(1.0);
    let line =
        board.link(pair).map_or(1.0, |link| 0.7 + 0.025 * f64::from(link.steps()) + 0.08 * link.points.len() as f64);
    let lapse = if random.below(20) == 0 { 2.5 } else { 1.0 };
    scarcity * crowd * line * lapse * (0.7 + random.below(61) as f64 / 100.0)
}

/// A factor on a rival's time that holds for several moves, which gives it quick streaks and slow ones.
fn streak_factor(seed: u64, moves: u64) -> f64 {
    [0.55, 0.7, 1.0, 1.0, 1.2, 1.4][Random::new(!seed ^ (moves / MOVES_IN_A_STREAK)).below(6)]
}

/// The time that a rival loses when an attack lands on it.
fn setback_ms(action: Action, pace_ms: u64) -> u64 {
    match action {
        Action::Land(Attack::Mirror) => pace_ms * 3 / 4,
        Action::Land(Attack::Fog) => (pace_ms * 3 / 2).min(FOG_MS),
        Action::Land(Attack::Extra) => pace_ms / 4,
        _ => 0,
    }
}

fn random_twins(board: &Board, random: &mut Random) -> Option<Pair> {
    let (first, _) = board.tiles().nth(random.below(board.tile_count()))?;
    board.tiles().map(|(second, _)| [first, second]).find(|&pair| board.are_twins(pair))
}
