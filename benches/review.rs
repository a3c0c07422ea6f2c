//! Measures the review of lost games and the making of puzzles, and prints the tables of docs/benchmarks.md.
//!
//! `cargo bench --no-default-features --bench review [-- review | puzzles]`

use std::cell::Cell;
use std::time::{Duration, Instant};

use lianliankan_core::rules::board::{DealCode, Random, Shift, Verdict, solve};
use lianliankan_core::rules::puzzle::{Grade, Puzzle, PuzzleCode};
use lianliankan_core::rules::review::analyse;
use lianliankan_core::rules::tile_game::{Command, Setup, TileGame, Timeline};

const LOST_GAMES: usize = 100;
const REVIEW_LIMIT: Duration = Duration::from_secs(2);
const PUZZLES: u64 = 40;

fn main() {
    let tables: [(&str, fn()); _] = [("review", review), ("puzzles", puzzles)];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, table) in tables {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            table();
            println!();
        }
    }
}

/// Plays a 16x9 deal with random legal pairs. Returns its timeline if it ends in a dead end.
fn lost_game(shift: Shift, seed: u64) -> Option<Timeline> {
    let code = DealCode { layout: "16x9".parse().expect("a size"), shift, seed };
    let mut game = TileGame::new(Setup::from_code(code), 0);
    let mut random = Random::new(!seed);
    loop {
        let pairs = game.board().removable_pairs();
        let Some(&pair) = pairs.get(random.below(pairs.len())) else { break };
        game.apply(Command::Match(pair));
    }
    game.is_dead_end().then(|| game.timeline())
}

fn review() {
    println!("| Shift | Proved within 2 s | Median | Left open, when not proved |\n|---|---|---|---|");
    for shift in Shift::ALL {
        let mut times = Vec::new();
        let mut open_moves = Vec::new();
        for timeline in (0..).filter_map(|seed| lost_game(shift, seed)).take(LOST_GAMES) {
            let start = Instant::now();
            let is_done = Cell::new(false);
            let should_stop = || is_done.get() || start.elapsed() >= REVIEW_LIMIT;
            let findings = analyse(&timeline, &should_stop, &|findings| is_done.set(findings.is_conclusive()));
            times.push(start.elapsed());
            if !findings.is_conclusive() {
                open_moves.push(findings.undecided_count());
            }
        }
        let proved = 100 * (LOST_GAMES - open_moves.len()) / LOST_GAMES;
        let open = median(&mut open_moves).map(|moves| format!("{moves} moves")).unwrap_or_default();
        let ms = median(&mut times).unwrap_or_default().as_secs_f64() * 1e3;
        println!("| `{shift}` | {proved}% | {ms:.1} ms | {open} |");
    }
}

fn puzzles() {
    println!("| Grade | Tiles | With a shift | First move can lose | Median | Slowest |\n|---|---|---|---|---|---|");
    for grade in Grade::ALL {
        let mut times = Vec::new();
        let mut made = Vec::new();
        for seed in 0..PUZZLES {
            let start = Instant::now();
            made.extend(Puzzle::make(PuzzleCode { grade, seed }, &|| false));
            times.push(start.elapsed());
        }
        let percent =
            |holds: fn(&Puzzle) -> bool| 100 * made.iter().filter(|puzzle| holds(puzzle)).count() / made.len();
        let tiles = || made.iter().map(|puzzle| puzzle.board.tile_count());
        println!(
            "| {grade} | {} to {} | {}% | {}% | {:.2} s | {:.2} s |",
            tiles().min().unwrap_or_default(),
            tiles().max().unwrap_or_default(),
            percent(|puzzle| puzzle.shift != Shift::None),
            percent(opens_with_a_trap),
            median(&mut times).unwrap_or_default().as_secs_f64(),
            times.iter().max().copied().unwrap_or_default().as_secs_f64(),
        );
    }
}

fn opens_with_a_trap(puzzle: &Puzzle) -> bool {
    puzzle.board.removable_pairs().into_iter().any(|pair| {
        let mut after = puzzle.board.clone();
        after.remove(pair, puzzle.shift);
        solve(&after, puzzle.shift, u64::MAX, &|| false) == Verdict::Lost
    })
}

fn median<T: Ord + Copy>(values: &mut [T]) -> Option<T> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
