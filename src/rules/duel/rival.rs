//! The computer's seats: who they are, and what they do next.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::lane::Lane;
use super::log::{Act, Action};
use crate::rules::board::{Board, Face, Pair, Random};
use crate::rules::tile_game::{Attack, FOG_MS, Prop};

/// No pair takes longer, so that a rival is never out for being idle.
pub const SLOWEST_PACE_MS: u64 = 20_000;
/// The mean of [`effort`] over a board, which `cargo bench --bench player` checks.
const USUAL_EFFORT: f64 = 1.09;
const PAIRS_IN_A_MOOD: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Beginner,
    Casual,
    Strong,
    Master,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Persona {
    Bao,
    Ember,
    Rumble,
    Mochi,
    Sage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub persona: Persona,
    pub level: Level,
}

impl Level {
    /// The mean time for a pair.
    pub fn pace_ms(self) -> u64 {
        match self {
            Level::Beginner => 5000,
            Level::Casual => 3500,
            Level::Strong => 2300,
            Level::Master => 1500,
        }
    }

    /// The highest level that is no quicker than this pace, or else the lowest.
    pub fn of_pace(pace_ms: u64) -> Level {
        Level::VARIANTS.iter().copied().rfind(|level| level.pace_ms() >= pace_ms).unwrap_or(Level::Beginner)
    }
}

impl Persona {
    /// Among the animal tiles: the panda, fox, tiger, rabbit and owl.
    pub fn face(self) -> Face {
        [13, 22, 3, 4, 18][self as usize]
    }
}

/// It follows from the lane and the seed alone, so a round that is stored and opened goes on as it would have.
pub fn next_act(lane: &Lane, pace_ms: u64, seed: u64) -> Option<Act> {
    let (game, board) = (lane.game(), lane.game().board());
    let is_move = |act: &&Act| act.action.takes_pair() || act.action == Action::Shuffle;
    let (moves, last_move) = (lane.acts().iter().filter(is_move).count() as u64, lane.acts().iter().rfind(is_move));
    let since = || lane.acts().iter().rev().take_while(|act| !is_move(act)).map(|act| act.action);
    let holds = |prop| game.in_hand(prop) != Some(0);

    let mut random = Random::new(seed ^ (moves << 32));
    let open = board.removable_pairs();
    // Of two pairs that catch the eye, it takes the nearer.
    let noticed = (0..2).filter_map(|_| open.get(random.below(open.len())).copied());
    let pair = noticed.min_by_key(|&pair| board.link(pair).map(|link| link.steps()))?;
    let effort = effort(board, pair, open.len(), &mut random) * mood(seed, moves) / USUAL_EFFORT;
    let attack = [Attack::Extra, Attack::Fog, Attack::Mirror].into_iter().find(|&attack| holds(Prop::Attack(attack)));

    let (action, paces) = match attack {
        Some(attack) => (Action::Throw { attack, target: None }, 0.15),
        None if since().any(|action| action == Action::Hint) => (Action::Match(pair), effort.min(0.8)),
        None if effort < 1.2 => (Action::Match(pair), effort),
        None if holds(Prop::Bomb) => (Action::Bomb(any_twins(board, &mut random)?), 0.7),
        None if holds(Prop::Hint) => (Action::Hint, 0.4),
        None if holds(Prop::Shuffle) && open.len() <= 3 => (Action::Shuffle, 0.3),
        None => (Action::Match(pair), effort),
    };
    let setback: u64 = since().map(|action| setback_ms(action, pace_ms)).sum();
    let wait = ((paces * pace_ms as f64) as u64 + setback).min(SLOWEST_PACE_MS);
    Some(Act { ms: (last_move.map_or(0, |act| act.ms) + wait).max(lane.ms()), action })
}

/// A pair is harder to find among many tiles with few open pairs, and when its line is long.
fn effort(board: &Board, pair: Pair, open: usize, random: &mut Random) -> f64 {
    let scarcity = 0.75 + 1.5 / (open + 1) as f64;
    let crowd = (0.5 + board.tile_count() as f64 / 32.0).min(1.0);
    let line =
        board.link(pair).map_or(1.0, |link| 0.7 + 0.025 * f64::from(link.steps()) + 0.08 * link.points.len() as f64);
    let lapse = if random.below(20) == 0 { 2.5 } else { 1.0 };
    scarcity * crowd * line * lapse * (0.7 + random.below(61) as f64 / 100.0)
}

/// Runs and slow spells, each of several pairs.
fn mood(seed: u64, moves: u64) -> f64 {
    [0.55, 0.7, 1.0, 1.0, 1.2, 1.4][Random::new(!seed ^ (moves / PAIRS_IN_A_MOOD)).below(6)]
}

fn setback_ms(action: Action, pace_ms: u64) -> u64 {
    match action {
        Action::Land(Attack::Mirror) => pace_ms * 3 / 4,
        Action::Land(Attack::Fog) => (pace_ms * 3 / 2).min(FOG_MS),
        Action::Land(Attack::Extra) => pace_ms / 4,
        _ => 0,
    }
}

fn any_twins(board: &Board, random: &mut Random) -> Option<Pair> {
    let (first, _) = board.tiles().nth(random.below(board.tile_count()))?;
    board.tiles().map(|(second, _)| [first, second]).find(|&pair| board.are_twins(pair))
}
