//! How the computer plays a seat in Duel.

use super::board::RoundBoard;
use super::log::{Action, TimedAction};
use crate::rules::board::{Board, Pair, Random};
use crate::rules::simulated_player::{notice_pair, paces_to_find};
use crate::rules::tile_game::{Attack, FOG_MS, Prop};

/// The longest time that a rival takes for a pair, so that it is never out for being idle.
pub const SLOWEST_PACE_MS: u64 = 20_000;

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
    let pair = notice_pair(board, &open, &mut random)?;
    let effort = paces_to_find(board, pair, open.len(), seed, moves, &mut random);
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
