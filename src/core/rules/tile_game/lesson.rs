//! The boards of the lesson. Each one can begin only with the kind of line that it teaches.

use crate::rules::board::{Board, Face};

pub(super) const STEPS: u32 = 5;

const STRAIGHT: &[&[Face]] = &[&[0, 0, 0, 0], &[13, 0, 0, 13], &[0, 0, 0, 0]];
const ONE_TURN: &[&[Face]] = &[&[3, 0, 0, 0], &[0, 0, 0, 0], &[0, 0, 0, 3]];
const TWO_TURNS: &[&[Face]] = &[&[21, 0, 0, 14], &[0, 0, 0, 0], &[14, 0, 0, 21]];
const AROUND_THE_EDGE: &[&[Face]] = &[&[4, 19, 4, 19]];
const BLOCKED: &[&[Face]] = &[&[BLOCKED_FACE, 17, 17], &[29, 29, BLOCKED_FACE]];

/// The face of the last step's two tiles that no line joins until another pair has gone.
pub(super) const BLOCKED_FACE: Face = 22;

/// The board of a step, counted from 1.
pub(super) fn board(step: u32) -> Board {
    let rows = match step {
        1 => STRAIGHT,
        2 => ONE_TURN,
        3 => TWO_TURNS,
        4 => AROUND_THE_EDGE,
        _ => BLOCKED,
    };
    let rows: Vec<Vec<Face>> = rows.iter().map(|row| row.to_vec()).collect();
    Board::from_rows(&rows).expect("the lesson's boards are rectangles of pairs")
}
