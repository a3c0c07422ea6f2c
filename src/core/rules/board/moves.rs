//! Finds the legal moves of a board. This is where the solver spends most of its time.

use super::cell::{Axis, Cell, Pair};
use super::face::{EMPTY, Face, MAX_FACES};
use super::grid::Board;
use super::link::can_link;
use super::occupancy::{Line, offsets};
use super::size::{MAX_COLUMNS, MAX_ROWS};

/// Few positions have more moves than this, so the list of moves seldom has to grow.
const USUAL_MOVES: usize = 16;

impl Board {
    /// Every legal move, once, with the cells of each in reading order.
    pub fn removable_pairs(&self) -> Vec<Pair> {
        let mut pairs = unordered(self);
        pairs.sort_unstable();
        pairs
    }

    /// Whether tiles remain but no pair can be removed.
    pub fn is_dead_end(&self) -> bool {
        !self.is_cleared() && unordered(self).is_empty()
    }
}

/// Lists every legal move once, in no set order. The two cells of each move are in reading order.
pub(super) fn unordered(board: &Board) -> Vec<Pair> {
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    // A tile that is closed in can match only a neighbour, which spares most link tests.
    for_each_neighbouring_twins(board, |pair| moves.push(pair));
    moves.retain(|pair| !pair.iter().any(|&cell| board.field().is_held(cell)));
    for_each_twins(board, &exposed_tiles(board), |pair @ [first, second]| {
        if !first.is_beside(second) && can_link(board.occupancy(), pair) {
            moves.push(pair);
        }
    });
    moves
}

/// For each row, the tiles that can be picked and lie beside an empty cell or the ring.
fn exposed_tiles(board: &Board) -> [Line; MAX_ROWS] {
    let rows = board.occupancy().lines(Axis::Rows);
    let mut exposed = board.field().free_rows();
    let mut above = 0;
    for (index, &row) in rows.iter().enumerate() {
        let below = rows.get(index + 1).copied().unwrap_or(0);
        exposed[index] &= !(above & below & (row << 1) & (row >> 1));
        above = row;
    }
    exposed
}

/// Visits every two tiles of one face that share a side, whether or not they can be picked.
fn for_each_neighbouring_twins(board: &Board, mut visit: impl FnMut(Pair)) {
    let faces = board.faces();
    let size = board.size();
    let columns = usize::from(size.columns);
    let cell = |index: usize| Cell { row: (index / columns) as u8, column: (index % columns) as u8 };
    for_each_repeat(faces, columns, |index| visit([cell(index), cell(index + columns)]));
    for_each_repeat(faces, 1, |index| {
        if !(index + 1).is_multiple_of(columns) {
            visit([cell(index), cell(index + 1)]);
        }
    });
}

/// Visits each index whose face comes again `distance` places further on.
fn for_each_repeat(faces: &[Face], distance: usize, mut visit: impl FnMut(usize)) {
    const CHUNK: usize = 16;
    let later = &faces[distance..];
    let repeats = |index: usize| (faces[index] == later[index]) & (later[index] != EMPTY);
    let (chunks, _) = later.as_chunks::<CHUNK>();
    for (number, (later, earlier)) in chunks.iter().zip(faces.as_chunks::<CHUNK>().0).enumerate() {
        // With no early exit, this compiles to a few vector instructions.
        if earlier.iter().zip(later).fold(false, |any, (&a, &b)| any | ((a == b) & (a != EMPTY))) {
            for index in number * CHUNK..(number + 1) * CHUNK {
                if repeats(index) {
                    visit(index);
                }
            }
        }
    }
    for index in chunks.len() * CHUNK..later.len() {
        if repeats(index) {
            visit(index);
        }
    }
}

/// Visits every two tiles of one face among those that `rows` picks, with their cells in reading order.
pub(super) fn for_each_twins(board: &Board, rows: &[Line], mut visit: impl FnMut(Pair)) {
    // Each tile points to the last one before it with the same face. Entry 0 ends a chain.
    let mut latest_of_face = [0_u16; MAX_FACES as usize + 1];
    let mut chain = [(Cell::default(), 0_u16); MAX_ROWS * MAX_COLUMNS + 1];
    let mut length = 0;
    for ((row, &line), faces) in (0..).zip(rows).zip(board.faces().chunks(board.size().columns.into())) {
        for column in offsets(line) {
            let cell = Cell { row, column: column as u8 };
            length += 1;
            let latest = &mut latest_of_face[usize::from(faces[column as usize])];
            let mut earlier = *latest;
            *latest = length;
            chain[usize::from(length)] = (cell, earlier);
            while earlier != 0 {
                let (twin, before_twin) = chain[usize::from(earlier)];
                visit([twin, cell]);
                earlier = before_twin;
            }
        }
    }
}
