//! `lianliankan solve`: finds out whether a board can be cleared.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::deal::shift_help;
use super::failure::Failure;
use crate::rules::board::{Board, MAX_TEXT_BYTES, Pair, Shift, Verdict, solve};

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
    let board = read_board(&arguments.file)?;

    let limit = Duration::from_millis(arguments.time_ms);
    let start = Instant::now();
    let verdict = solve(&board, arguments.shift, u64::MAX, &|| start.elapsed() >= limit);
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

pub fn read_board(path: &Path) -> Result<Board, Failure> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".into(), read_bounded(io::stdin()))
    } else {
        (path.to_string_lossy(), File::open(path).and_then(read_bounded))
    };
    let bytes = bytes.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    Board::parse(&bytes).map_err(|error| Failure::Input(format!("{name}: {error}")))
}

/// Stops one byte past the limit, which is enough to refuse an input that has no end.
fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
