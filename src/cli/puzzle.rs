//! `lianliankan puzzle`: prints small boards on which most ways of playing fail.

use std::io::Write;

use serde::Serialize;

use super::board_report::{BoardReport, write_board, write_json_line};
use super::failure::Failure;
use super::input::seed_or_any;
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::puzzle::{Grade, Puzzle, PuzzleCode};

#[derive(clap::Args)]
pub struct Arguments {
    /// From 1 to 5: random play clears the puzzle at most one time in 2, 5, 20, 100 or 1000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    grade: Grade,

    /// The first puzzle's seed; the same grade and seed always give the same puzzle [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// How many puzzles to print, for the seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    count: u64,

    /// Print one JSON object a line, with the code, the chance, the board and a solution
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    code: PuzzleCode,
    grade: Grade,
    chance: f64,
    shift: Shift,
    #[serde(flatten)]
    board: BoardReport,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let first_seed = seed_or_any(arguments.seed);
    let grade = arguments.grade;
    for index in 0..arguments.count {
        let code = PuzzleCode { grade, seed: first_seed.wrapping_add(index) };
        let Puzzle { shift, board, solution, chance, .. } =
            Puzzle::make(code, &|| false).expect("nothing stops the maker");
        if arguments.json {
            write_json_line(out, &Report { code, grade, chance, shift, board: BoardReport::new(&board, solution) })?;
        } else {
            write_board(out, index == 0, &format!("{code}, shift {shift}"), &board)?;
        }
        // Each puzzle takes a moment, so it is shown as soon as it is there.
        out.flush()?;
    }
    Ok(())
}
