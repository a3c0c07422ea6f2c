//! `lianliankan maps`: lists the built-in maps.

use std::io::{self, Write};

use serde::Serialize;

use super::failure::Failure;
use lianliankan_core::rules::board::{Map, Mark, Size};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    name: Map,
    columns: u8,
    rows: u8,
    tiles: usize,
    stones: usize,
    ice: usize,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    for name in Map::ALL {
        let sketch = name.sketch();
        let Size { columns, rows } = sketch.size();
        let tiles = sketch.tile_count();
        let stones = sketch.count(Mark::Stone);
        let ice = sketch.count(Mark::Ice);
        if arguments.json {
            serde_json::to_writer(&mut *out, &Report { name, columns, rows, tiles, stones, ice })
                .map_err(io::Error::from)?;
        } else {
            write!(out, "{name:12}{columns:2}x{rows:<2} {tiles:4} tiles")?;
            for (count, what) in [(stones, "stones"), (ice, "iced")].into_iter().filter(|&(count, _)| count > 0) {
                write!(out, ", {count} {what}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
