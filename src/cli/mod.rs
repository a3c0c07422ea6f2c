//! The command line: arguments, then the window or a headless command.

mod board_report;
mod deal;
mod document;
mod duel;
mod engine;
mod failure;
mod input;
mod levels;
mod maps;
#[cfg(feature = "gui")]
mod play;
mod puzzle;
mod review;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;

/// Lianliankan (连连看): join equal tiles with a line of at most two turns
///
/// With no command, it opens the window and resumes the last game.
#[derive(Parser)]
#[command(name = "lianliankan", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a new game
    #[cfg(feature = "gui")]
    Play(play::Arguments),
    /// Print boards that can be cleared
    Deal(deal::Arguments),
    /// Find out whether a board can be cleared, and how
    Solve(solve::Arguments),
    /// Print puzzles: small boards on which most ways of playing fail
    Puzzle(puzzle::Arguments),
    /// Find the move that lost a stored game's board
    Review(review::Arguments),
    /// List the levels of the Journey's trails
    Levels(levels::Arguments),
    /// List the built-in maps
    Maps(maps::Arguments),
    /// Fill a seat of a room with a computer player, for one round of Duel or Together
    Duel(duel::Arguments),
    /// Play Gomoku over the Piskvork protocol, on standard input and output
    Engine(engine::Arguments),
    #[command(hide = true)]
    Document(document::Arguments),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    // The log is silent unless RUST_LOG asks for it. A program that calls this may have a logger of its own.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off")).try_init().ok();
    let outcome = match Cli::try_parse() {
        Ok(cli) => execute(cli),
        Err(error) if error.use_stderr() => Err(Failure::Input(one_line(&error))),
        Err(help_or_version) => help_or_version.print().map_err(Failure::from),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn execute(cli: Cli) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout());
    match cli.command {
        Some(Command::Deal(arguments)) => deal::run(&arguments, &mut out)?,
        Some(Command::Solve(arguments)) => solve::run(&arguments, &mut out)?,
        Some(Command::Puzzle(arguments)) => puzzle::run(&arguments, &mut out)?,
        Some(Command::Review(arguments)) => review::run(&arguments, &mut out)?,
        Some(Command::Levels(arguments)) => levels::run(&arguments, &mut out)?,
        Some(Command::Maps(arguments)) => maps::run(&arguments, &mut out)?,
        Some(Command::Duel(arguments)) => duel::run(&arguments, &mut out)?,
        Some(Command::Engine(arguments)) => engine::run(&arguments, &mut out)?,
        Some(Command::Document(arguments)) => document::run(&arguments, Cli::command(), &mut out)?,
        #[cfg(feature = "gui")]
        Some(Command::Play(arguments)) => play::run(arguments)?,
        #[cfg(feature = "gui")]
        None => play::run(play::Arguments::default())?,
        #[cfg(not(feature = "gui"))]
        None => return Err(Failure::Window(io::Error::other("this build has no `gui` feature"))),
    }
    Ok(out.flush()?)
}

/// Puts clap's cause and tips on one line, without the usage that follows them.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let paragraphs: Vec<String> = message
        .trim_start_matches("error: ")
        .split("\n\n")
        .take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more information"))
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    paragraphs.join("; ")
}
