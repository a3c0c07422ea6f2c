//! A small board on which a shift can be watched.

use super::cell::Cell;
use super::grid::{Board, Slide};
use super::shift::Shift;

const COLUMNS: u8 = 6;
const ROWS: u8 = 4;
/// At the rim and in the middle of each half, so that every shift has something to close.
const MATCHED: [[u8; 2]; 3] = [[2, 22], [7, 15], [11, 18]];

impl Shift {
    /// Where each tile ends up, by its place in reading order, or `None` if it is matched.
    pub fn example(self) -> Vec<Option<u8>> {
        let cell = |place: u8| Cell { row: place / COLUMNS, column: place % COLUMNS };
        let mut tiles = Vec::from_iter((0..COLUMNS * ROWS).map(|place| Some(cell(place))));
        let Ok(mut board) = Board::from_rows(&vec![vec![1_u8; COLUMNS.into()]; ROWS.into()]) else { return Vec::new() };
        for pair in MATCHED {
            let [Some(first), Some(second)] = pair.map(|place| tiles[usize::from(place)].take()) else { continue };
            let slides = board.remove([first, second], self);
            for tile in tiles.iter_mut().flatten() {
                *tile = Slide::follow(&slides, *tile);
            }
        }
        tiles.into_iter().map(|tile| tile.map(|cell| cell.row * COLUMNS + cell.column)).collect()
    }
}
