//! How often a player who takes a random legal pair at a steady pace wins, as a Markdown table.

#[path = "../tests/rooms/field.rs"]
mod field;
#[path = "../tests/tile_game/player.rs"]
mod player;

use lianliankan_core::rules::round::{Level, Options};
use lianliankan_core::rules::tile_game::{Difficulty, Ending, JOURNEY_LEVELS};
use strum::VariantArray;

const ARCADE_GAMES: u64 = 1000;
const RUSH_RUNS: u64 = 200;
const DUEL_ROUNDS: u64 = 1000;
const TOGETHER_RUNS: u64 = 100;
const JOURNEY_TRIES: u64 = 100;

fn main() {
    println!("Arcade: % of {ARCADE_GAMES} games won (out of time, out of moves).");
    println!("Journey: levels cleared in all of {JOURNEY_TRIES} tries.\n");
    println!("| Seconds a pair | Easy | Normal | Hard | Journey |\n|---|---|---|---|---|");
    for pace in 3..=7 {
        let arcade = Difficulty::VARIANTS
            .iter()
            .map(|&difficulty| arcade_figures(difficulty, pace))
            .collect::<Vec<_>>()
            .join(" | ");
        let always_cleared =
            |&level: &u32| (0..JOURNEY_TRIES).all(|seed| player::clears_journey_level(level, pace, seed));
        let journey = (1..=JOURNEY_LEVELS).filter(always_cleared).count();
        println!("| {pace} | {arcade} | {journey} of {JOURNEY_LEVELS} |");
    }

    println!("\nRush: boards cleared in {RUSH_RUNS} runs, as the median (fewest to most).\n");
    println!("| Seconds a pair | Without props | With Bomb and Freeze |\n|---|---|---|");
    for pace in 1..=5 {
        println!("| {pace} | {} | {} |", rush_figures(pace, false), rush_figures(pace, true));
    }

    println!("\nDuel: {DUEL_ROUNDS} rounds of two seats for each figure.\n");
    println!(
        "| Level | Seconds a pair | With props | % won against the level below | With props |\n|---|---|---|---|---|"
    );
    for (index, &level) in Level::VARIANTS.iter().enumerate() {
        let [plain, with_props] = [false, true].map(|props| duel_figures(level, index.checked_sub(1), props));
        println!("| {level:?} | {} | {} | {} | {} |", plain[0], with_props[0], plain[1], with_props[1]);
    }

    println!("\nTogether: boards cleared in a row in {TOGETHER_RUNS} runs, as the median (fewest to most).\n");
    println!("| Seconds a pair | Two seats | Four | Six |\n|---|---|---|---|");
    for pace in [2, 3, 4, 6, 8] {
        let figures = [2, 4, 6].map(|seats| {
            median_and_range((0..TOGETHER_RUNS).map(|seed| field::simulated_run(seats, 1000 * pace, seed)).collect())
        });
        println!("| {pace} | {} |", figures.join(" | "));
    }
}

/// Returns the seconds that a level takes for a pair against its own level, and its share of wins against the level
/// with the index `below`.
fn duel_figures(level: Level, below: Option<usize>, props: bool) -> [String; 2] {
    let rounds = |other| {
        (0..DUEL_ROUNDS)
            .map(move |seed| field::play_rivals(&[level, other], Options { props, ..Options::default() }, seed))
    };
    let ms: f64 = rounds(level).map(|round| field::pace(&round, 0)).sum();
    let wins = below.map(|below| rounds(Level::VARIANTS[below]).filter(|round| round.has_won(0)).count());
    let share = wins.map(|wins| format!("{:.1}", 100.0 * wins as f64 / DUEL_ROUNDS as f64));
    [format!("{:.2}", ms / 1000.0 / DUEL_ROUNDS as f64), share.unwrap_or_default()]
}

fn arcade_figures(difficulty: Difficulty, pace: u64) -> String {
    let endings: Vec<Ending> = (0..ARCADE_GAMES).map(|seed| player::play_arcade(difficulty, pace, seed)).collect();
    let [won, late, stuck] = [Ending::Victory, Ending::TimeUp, Ending::NoMoves]
        .map(|ending| 100.0 * endings.iter().filter(|&&other| other == ending).count() as f64 / ARCADE_GAMES as f64);
    format!("{won:.1} ({late:.1}, {stuck:.1})")
}

fn rush_figures(pace: u64, uses_props: bool) -> String {
    median_and_range((0..RUSH_RUNS).map(|seed| player::play_rush(pace, uses_props, seed)).collect())
}

fn median_and_range(mut boards: Vec<u32>) -> String {
    boards.sort_unstable();
    format!("{} ({} to {})", boards[boards.len() / 2], boards[0], boards[boards.len() - 1])
}
