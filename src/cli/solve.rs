//! `lianliankan solve`: finds out whether a board can be cleared.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::board_report::write_json_line;
use super::failure::Failure;
use super::input::{check_shift, name_of, read, shift_help};
use lianliankan_core::rules::board::{Board, Drawing, Pair, Shift, Verdict, solve};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input: one line a row, of face numbers, . for empty cells, o for stones, and 7i, 7k, 7l or 7v for ice, a key, a lock or a veil
    file: PathBuf,

    #[arg(long, value_name = "NAME", default_value_t, help = shift_help())]
    shift: Shift,

    /// How many milliseconds to search before answering "unknown"
    #[arg(long, value_name = "N", default_value_t = 5000, allow_negative_numbers = true)]
    time_ms: u64,

    /// Print one JSON object, with the verdict, the solution and the milliseconds spent
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    verdict: &'static str,
    solution: Vec<Pair>,
    ms: f64,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let only_boards = |drawing| match drawing {
        Drawing::Board(board) => check_shift(arguments.shift, board.has_obstacles()).map(|()| board),
        Drawing::Map(_) => {
            Err(Failure::Input(format!("{}: this is a map, which has no faces to match", name_of(&arguments.file))))
        }
    };
    let boards: Vec<Board> =
        read(&arguments.file, Drawing::parse_all)?.into_iter().map(only_boards).collect::<Result<_, _>>()?;
    for board in &boards {
        print_verdict(board, arguments, out)?;
    }
    Ok(())
}

fn print_verdict(board: &Board, arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let limit = Duration::from_millis(arguments.time_ms);
    let start = Instant::now();
    let verdict = solve(board, arguments.shift, u64::MAX, &|| start.elapsed() >= limit);
    let ms = start.elapsed().as_micros() as f64 / 1000.0;

    let (verdict, solution) = match verdict {
        Verdict::Winnable(solution) => ("winnable", solution),
        Verdict::Lost => ("lost", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    };
    if arguments.json {
        let report = Report { verdict, solution, ms };
        write_json_line(out, &report)?;
    } else {
        writeln!(out, "{verdict}")?;
        for [from, to] in solution {
            writeln!(out, "{},{} {},{}", from.row, from.column, to.row, to.column)?;
        }
    }
    Ok(())
}
