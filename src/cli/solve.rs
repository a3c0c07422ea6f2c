//! `lianliankan solve`: finds out whether a board can be cleared.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::deal::shift_help;
use super::failure::Failure;
use crate::rules::board::{Board, Drawing, MAX_TEXT_BYTES, Pair, Shift, TextError, Verdict, solve};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input: one line a row, of face numbers and . for empty cells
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
        Drawing::Board(board) => Ok(board),
        Drawing::Map(_) => {
            Err(Failure::Input(format!("{}: this is a map, which has no faces to match", name_of(&arguments.file))))
        }
    };
    let boards: Vec<Board> =
        read(&arguments.file, Drawing::parse_all)?.into_iter().map(only_boards).collect::<Result<_, _>>()?;
    boards.iter().try_for_each(|board| print_verdict(board, arguments, out))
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
        serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "{verdict}")?;
        for [from, to] in solution {
            writeln!(out, "{},{} {},{}", from.row, from.column, to.row, to.column)?;
        }
    }
    Ok(())
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T, TextError>) -> Result<T, Failure> {
    let bytes =
        if path == Path::new("-") { read_bounded(io::stdin()) } else { File::open(path).and_then(read_bounded) };
    let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {}: {error}", name_of(path))))?;
    parse(&bytes).map_err(|error| Failure::Input(format!("{}: {error}", name_of(path))))
}

/// Stops one byte past the limit, which is enough to refuse an input that has no end.
fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
