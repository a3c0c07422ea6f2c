//! A board and its solution, as the commands write them in JSON.

use std::io::{self, Write};

use serde::Serialize;

use lianliankan_core::rules::board::{Board, Cell, Face, Mark, Pair};

#[derive(Serialize)]
pub struct BoardReport {
    board: Vec<Vec<Face>>,
    solution: Vec<Pair>,
    #[serde(flatten)]
    stones_and_ice: Option<StonesAndIce>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keys: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locks: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    veils: Vec<Cell>,
}

/// A board that has either of these lists both.
#[derive(Serialize)]
struct StonesAndIce {
    stones: Vec<Cell>,
    ice: Vec<Cell>,
}

impl BoardReport {
    pub fn new(board: &Board, solution: Vec<Pair>) -> BoardReport {
        let cells = |mark| board.cells_of(mark).collect();
        let has_stones_or_ice = board.has(Mark::Stone) || board.has(Mark::Ice);
        BoardReport {
            board: board.to_rows(),
            solution,
            stones_and_ice: has_stones_or_ice
                .then(|| StonesAndIce { stones: cells(Mark::Stone), ice: cells(Mark::Ice) }),
            keys: cells(Mark::Key),
            locks: cells(Mark::Lock),
            veils: cells(Mark::Veil),
        }
    }
}

pub fn write_json_line(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

/// Writes a board as a file holds it, under a comment. A blank line sets it off from an earlier one.
pub fn write_board(out: &mut impl Write, is_first: bool, heading: &str, board: &Board) -> io::Result<()> {
    let gap = if is_first { "" } else { "\n" };
    write!(out, "{gap}# {heading}\n{board}")
}
