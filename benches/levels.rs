//! Plays the trails' levels with the simulated player, and prints its wins and times, and the clocks that follow.
//!
//! `cargo bench --no-default-features --bench levels [-- FILE...]`. Files are read in place of the built-in levels.

#[path = "../tests/tile_game/trail_player.rs"]
mod trail_player;

use std::fs;
use std::path::Path;
use std::time::Instant;

use lianliankan_core::rules::trail::{Design, TrailLevel};

/// The clocks follow from this many tries, and the wins are counted in as many others.
const TRIES: u64 = 400;
/// The third star goes to this share of the tries.
const SHARE_WITH_THREE_STARS: f64 = 0.2;
const DEALS_TIMED: u64 = 50;
const NO_LIMIT_SECONDS: u32 = 3600;

fn main() {
    let files: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let levels: Vec<TrailLevel> = if files.is_empty() {
        TrailLevel::names().into_iter().filter_map(TrailLevel::named).collect()
    } else {
        files.iter().map(|file| read(file.as_ref())).collect()
    };
    println!(
        "| Level | Goal | Tiles | Won | Wanted | With no clock | Median | `seconds` | `star_seconds` | Slowest deal |"
    );
    println!("{}|", "|---".repeat(10));
    for level in levels {
        print_row(&level);
    }
}

fn read(path: &Path) -> TrailLevel {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().parse().expect("the file is named as a level");
    let text = fs::read_to_string(path).expect("the file can be read");
    match serde_json::from_str(&text) {
        Ok(design) => TrailLevel { name, design },
        Err(error) => panic!("{}: {error}", path.display()),
    }
}

/// Prints how the level plays with its own clock, and the two times that would put it on the curve.
fn print_row(level: &TrailLevel) {
    let design = &level.design;
    let untimed = TrailLevel { design: Design { seconds: NO_LIMIT_SECONDS, ..design.clone() }, ..*level };
    let games = (0..TRIES).map(|seed| trail_player::play(&untimed, seed));
    let mut times: Vec<u64> = games.filter(|game| game.has_met_goal()).map(|game| game.clock().spent_ms).collect();
    times.sort_unstable();

    let percent = |count: usize| 100.0 * count as f64 / TRIES as f64;
    let seconds_for = |share: f64| match times.get((share * TRIES as f64) as usize) {
        Some(ms) => (ms + 500).div_euclid(1000).next_multiple_of(2).to_string(),
        None => "none".into(),
    };
    let won = (TRIES..2 * TRIES).filter(|&seed| trail_player::play(level, seed).has_met_goal()).count();
    let wanted = trail_player::wanted_win_rate(level.name);
    println!(
        "| {} | {:?} | {} | {:.0}% | {:.0}% | {:.0}% | {} s | {} | {} | {:.1} ms |",
        level.name,
        design.goal,
        design.shape.tile_count(),
        percent(won),
        100.0 * wanted,
        percent(times.len()),
        times.get(times.len() / 2).map_or(0, |ms| ms / 1000),
        seconds_for(wanted),
        seconds_for(SHARE_WITH_THREE_STARS),
        slowest_deal_ms(level),
    );
}

/// Times the way from the level's text to its board.
fn slowest_deal_ms(level: &TrailLevel) -> f64 {
    let text = serde_json::to_string(level).expect("a level can be written");
    let time = |seed| {
        let start = Instant::now();
        let level: TrailLevel = serde_json::from_str(&text).expect("a level can be read back");
        std::hint::black_box(level.deal(seed));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..DEALS_TIMED).map(time).fold(0.0, f64::max)
}
