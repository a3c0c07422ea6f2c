//! `lianliankan levels`: lists the levels of the Journey's trails.

use std::io::{self, Write};

use serde::Serialize;

use super::board_report::write_json_line;
use super::failure::Failure;
use lianliankan_core::rules::board::{Mark, Shift};
use lianliankan_core::rules::trail::{Goal, LevelName, TrailLevel};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    level: LevelName,
    goal: &'static str,
    /// The matches that a Rescue allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    matches: Option<u32>,
    /// The combo that a Chain asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    combo: Option<u32>,
    seconds: u32,
    shift: Shift,
    columns: u8,
    rows: u8,
    tiles: usize,
    stones: usize,
    ice: usize,
    keys: usize,
    locks: usize,
    veils: usize,
    marked: usize,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    for level in TrailLevel::names().into_iter().filter_map(TrailLevel::named) {
        let report = Report::of(&level);
        if arguments.json { write_json_line(out, &report)? } else { report.write_text(out)? }
    }
    Ok(())
}

impl Report {
    fn of(TrailLevel { name, design }: &TrailLevel) -> Report {
        let sketch = design.shape.sketch();
        Report {
            level: *name,
            goal: design.goal.name(),
            matches: if let Goal::Rescue(matches) = design.goal { Some(matches) } else { None },
            combo: if let Goal::Chain(length) = design.goal { Some(length) } else { None },
            seconds: design.seconds,
            shift: design.shift,
            columns: sketch.size().columns,
            rows: sketch.size().rows,
            tiles: sketch.tile_count(),
            stones: sketch.count(Mark::Stone),
            ice: sketch.count(Mark::Ice),
            keys: sketch.count(Mark::Key),
            locks: sketch.count(Mark::Lock),
            veils: sketch.count(Mark::Veil),
            marked: design.marked.len(),
        }
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Report { level, goal, seconds, columns, rows, tiles, .. } = self;
        let count = self.matches.or(self.combo).map(|count| count.to_string()).unwrap_or_default();
        write!(out, "{level:5} {goal:6} {count:2} {seconds:4} s {columns:3}x{rows:<2} {tiles:4} tiles")?;
        let counts = [
            (self.stones, "stones"),
            (self.ice, "iced"),
            (self.keys, "with keys"),
            (self.locks, "locked"),
            (self.veils, "veiled"),
            (self.marked, "marked"),
        ];
        for (count, what) in counts.into_iter().filter(|&(count, _)| count > 0) {
            write!(out, ", {count} {what}")?;
        }
        if self.shift != Shift::None {
            write!(out, ", shift {}", self.shift)?;
        }
        writeln!(out)
    }
}
