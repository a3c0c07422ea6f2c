//! Measures and trains the Gomoku engine. `docs/gomoku-engine.md` gives the commands and their results.

#[path = "../tests/support/openings.rs"]
mod openings;
mod gomoku {
    pub mod fit;
    pub mod optimiser;
    pub mod play;
    pub mod record;
}

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use gomoku::{fit, play, record};
use lianliankan_core::rules::five_snake::Opponent;
use lianliankan_core::rules::five_snake::training::analyse;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// Cargo passes this flag to every benchmark.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Measure the nodes a second and the depth that Master reaches (the default)
    Speed,
    /// Play each level against the one below
    Levels {
        /// How many openings to play, each with both colours
        #[arg(long, default_value_t = 20)]
        openings: u64,
    },
    /// Print games of the engine against itself, one JSON object a line
    Record {
        #[arg(long)]
        games: u64,
        /// The positions to examine for each move
        #[arg(long)]
        nodes: u64,
        /// The first game's seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print the model that fits recorded games
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Arguments::parse().task.unwrap_or(Task::Speed) {
        Task::Speed => measure_speed(),
        Task::Levels { openings } => compare_levels(openings),
        Task::Record { games, nodes, seed } => {
            for seed in (seed..).take(games.try_into()?) {
                println!("{}", serde_json::to_string(&record::game(seed, nodes))?);
            }
        }
        Task::Fit { files } => println!("{}", serde_json::to_string(&fit::model(&record::read(&files)?))?),
    }
    Ok(())
}

fn measure_speed() {
    const POSITIONS: u64 = 20;
    let mut nodes = 0;
    let mut depths = 0;
    let mut time = Duration::ZERO;
    for board in (0..POSITIONS).map(openings::balanced_opening) {
        let began = Instant::now();
        let analysis = analyse(&board, openings::mover(&board), Opponent::Master.node_budget()).expect("there is room");
        time += began.elapsed();
        nodes += analysis.nodes;
        depths += analysis.depth;
    }
    println!(
        "{POSITIONS} openings: {:.2} million nodes a second, {} ms a move, mean depth {:.1}",
        nodes as f64 / time.as_secs_f64() / 1e6,
        (time / POSITIONS as u32).as_millis(),
        f64::from(depths) / POSITIONS as f64,
    );
}

fn compare_levels(openings: u64) {
    for (lower, upper) in Opponent::ALL.into_iter().zip(Opponent::ALL.into_iter().skip(1)) {
        let mut wins = 0;
        let mut losses = 0;
        let mut draws = 0;
        for seed in 0..openings {
            let opening = openings::balanced_opening(seed);
            for players in [[upper, lower], [lower, upper]] {
                match play::winner(opening.clone(), players, seed) {
                    Some(winner) if winner == upper => wins += 1,
                    Some(_) => losses += 1,
                    None => draws += 1,
                }
            }
        }
        let score = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + losses + draws);
        println!("{} against {}: won {wins}, lost {losses}, drew {draws}: {score:.1}%", upper.name(), lower.name());
    }
}
