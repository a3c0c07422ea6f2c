//! `lianliankan deal`: prints boards that can be cleared.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::board_report::{BoardReport, write_board, write_json_line};
use super::failure::Failure;
use super::input::{check_shift, read, seed_or_any, shift_help};
use lianliankan_core::rules::board::{Cell, Deal, DealCode, Layout, OWN_MAP_HEADING, Shape, Shift, deal_from_seed};
use lianliankan_core::rules::trail::TrailLevel;

#[derive(clap::Args)]
pub struct Arguments {
    /// Columns x rows, from 4x4 to 30x16 with an even number of tiles, or a built-in map's name
    #[arg(long, value_name = "SIZE", required_unless_present_any = ["map", "level"])]
    size: Option<Layout>,

    /// A map's file, or - for standard input: one line a row, of x for tiles, . for gaps, o for stones, i for ice, k for keys, l for locks and v for veils
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    map: Option<PathBuf>,

    /// A level of the Journey's trails, such as 3-2, which brings its own map and shift
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "map", "shift"])]
    level: Option<TrailLevel>,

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
struct Report<'a> {
    /// The deal code, which neither a map from a file nor a level has.
    code: Option<DealCode>,
    #[serde(flatten)]
    board: BoardReport,
    /// Only a level brings its own shift.
    #[serde(skip_serializing_if = "Option::is_none")]
    shift: Option<Shift>,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    marked: &'a [Cell],
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let design = arguments.level.as_ref().map(|level| &level.design);
    let shape = match (design, arguments.size, &arguments.map) {
        (Some(design), ..) => design.shape.clone(),
        (None, Some(layout), _) => layout.shape(),
        (None, None, file) => read(file.as_deref().unwrap_or("-".as_ref()), Shape::parse)?,
    };
    check_shift(arguments.shift, shape.has_obstacles())?;
    let first_seed = seed_or_any(arguments.seed);
    for index in 0..arguments.count {
        let shift = arguments.shift;
        let seed = first_seed.wrapping_add(index);
        let code = arguments.size.map(|layout| DealCode { layout, shift, seed });
        let (Deal { board, solution }, heading) = match (&arguments.level, code) {
            (Some(level), _) => {
                (level.deal(seed), format!("level {}, seed {seed}, shift {}", level.name, level.design.shift))
            }
            (None, Some(code)) => (code.deal(), code.to_string()),
            (None, None) => (deal_from_seed(&shape, shift, seed), format!("{OWN_MAP_HEADING}{seed}")),
        };
        if arguments.json {
            let board = BoardReport::new(&board, solution);
            let marked = design.map_or(&[][..], |design| &design.marked);
            write_json_line(out, &Report { code, board, shift: design.map(|design| design.shift), marked })?;
        } else {
            write_board(out, index == 0, &heading, &board)?;
        }
    }
    Ok(())
}
