//! `lianliankan deal`: prints boards that can be cleared.

use std::io::{self, Write};

use serde::Serialize;

use super::failure::Failure;
use crate::rules::board::{Board, Deal, DealCode, Layout, Pair, Shift};

#[derive(clap::Args)]
pub struct Arguments {
    /// Columns x rows, from 4x4 to 30x16 with an even number of tiles, or a built-in map's name
    #[arg(long, value_name = "SIZE")]
    size: Layout,

    #[arg(long, value_name = "NAME", default_value_t, help = shift_help())]
    shift: Shift,

    /// The first board's seed; the same seed always gives the same board [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// How many boards to print, for the seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    count: u64,

    /// Print one JSON object a line, with the code, the board and a solution
    #[arg(long)]
    json: bool,
}

/// The help for `--shift`, with every name.
pub fn shift_help() -> String {
    format!("How tiles slide after each match: {}", Shift::ALL.map(Shift::name).join(", "))
}

#[derive(Serialize)]
struct Report {
    code: DealCode,
    board: Board,
    solution: Vec<Pair>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    // 32 bits keep the code short.
    let first_seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    for index in 0..arguments.count {
        let code = DealCode { layout: arguments.size, shift: arguments.shift, seed: first_seed.wrapping_add(index) };
        let Deal { board, solution } = code.deal();
        if arguments.json {
            let report = Report { code, board, solution };
            serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            write!(out, "{gap}# {code}\n{board}")?;
        }
    }
    Ok(())
}
