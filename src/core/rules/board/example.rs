//! A small board on which a shift can be watched.

use super::cell::Cell;
use super::grid::{Board, Slide};
use super::shift::Shift;

const COLUMNS: u8 = 6;
const ROWS: u8 = 4;
/// The pairs that the example removes, as indices in reading order. They lie at the rim and in the middle of each half,
/// so that every shift has a gap to close.
const MATCHED: [[u8; 2]; 3] = [[2, 22], [7, 15], [11, 18]];

impl Shift {
    /// Plays the example. For each tile in reading order, returns the index of the cell where it ends up, or `None` if
    /// it is matched.
    pub fn example(self) -> Vec<Option<u8>> {
        let cell = |place: u8| Cell { row: place / COLUMNS, column: place % COLUMNS };
        let mut tiles: Vec<_> = (0..COLUMNS * ROWS).map(|place| Some(cell(place))).collect();
        let Ok(mut board) = Board::from_rows(&vec![vec![1_u8; COLUMNS.into()]; ROWS.into()]) else { return Vec::new() };
        for pair in MATCHED {
            let ends = pair.map(|place| tiles[usize::from(place)].take());
            let [Some(first), Some(second)] = ends else { continue };
            let slides = board.remove([first, second], self);
            for tile in tiles.iter_mut().flatten() {
                *tile = Slide::follow(&slides, *tile);
            }
        }
        tiles.into_iter().map(|tile| tile.map(|cell| cell.row * COLUMNS + cell.column)).collect()
    }
}
