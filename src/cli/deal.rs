//! `lianliankan deal`: prints boards that can be cleared.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::Failure;
use super::input::{check_shift, read, seed_or_any, shift_help};
use lianliankan_core::rules::board::{
    Cell, Deal, DealCode, Face, Layout, Mark, OWN_MAP_HEADING, Pair, Shape, Shift, deal_from_seed,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Columns x rows, from 4x4 to 30x16 with an even number of tiles, or a built-in map's name
    #[arg(long, value_name = "SIZE", required_unless_present = "map")]
    size: Option<Layout>,

    /// A map's file, or - for standard input: one line a row, of x for tiles, . for gaps, o for stones and i for ice
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    map: Option<PathBuf>,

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

#[derive(Serialize)]
struct Report {
    /// The deal code, which a map from a file does not have.
    code: Option<DealCode>,
    board: Vec<Vec<Face>>,
    solution: Vec<Pair>,
    #[serde(flatten)]
    obstacles: Option<Obstacles>,
}

#[derive(Serialize)]
struct Obstacles {
    stones: Vec<Cell>,
    ice: Vec<Cell>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let shape = match (arguments.size, &arguments.map) {
        (Some(layout), _) => layout.shape(),
        (None, file) => read(file.as_deref().unwrap_or("-".as_ref()), Shape::parse)?,
    };
    check_shift(arguments.shift, shape.has_obstacles())?;
    let first_seed = seed_or_any(arguments.seed);
    for index in 0..arguments.count {
        let shift = arguments.shift;
        let seed = first_seed.wrapping_add(index);
        let code = arguments.size.map(|layout| DealCode { layout, shift, seed });
        let Deal { board, solution } = deal_from_seed(&shape, shift, seed);
        if arguments.json {
            let cells = |mark| board.cells_of(mark).collect();
            let obstacles =
                board.has_obstacles().then(|| Obstacles { stones: cells(Mark::Stone), ice: cells(Mark::Ice) });
            let report = Report { code, board: board.to_rows(), solution, obstacles };
            serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            let name = code.map_or_else(|| format!("{OWN_MAP_HEADING}{seed}"), |code| code.to_string());
            write!(out, "{gap}# {name}\n{board}")?;
        }
    }
    Ok(())
}
