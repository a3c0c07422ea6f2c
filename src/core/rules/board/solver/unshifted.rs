//! Shortcuts that are sound only while tiles stay in their cells, where a match never blocks another.
//!
//! Obstacles keep that so: stones never change, ice only thaws, locks only open, and a veil stops no match.

use crate::rules::board::cell::{Cell, Pair};
use crate::rules::board::field::Field;
use crate::rules::board::grid::Board;
use crate::rules::board::moves::for_each_twins;

/// One of the moves that cannot lose the game: a face's last pair, or one of its last two if both are open.
pub fn safe_move(board: &Board, moves: &[Pair]) -> Option<Pair> {
    moves.iter().copied().find(|&pair| match other_twins(board, pair)[..] {
        [] => true,
        [first, second] => board.field().joins([first, second]),
        _ => false,
    })
}

/// The pair that this move would leave as the last of its face.
pub fn last_pair_after(board: &Board, pair: Pair) -> Option<Pair> {
    other_twins(board, pair).try_into().ok()
}

/// The other tiles with the pair's face, in reading order.
fn other_twins(board: &Board, pair: Pair) -> Vec<Cell> {
    let is_twin = |&(cell, face): &(Cell, _)| Some(face) == board.face(pair[0]) && !pair.contains(&cell);
    board.tiles().filter(is_twin).map(|(cell, _)| cell).collect()
}

/// Whether some tile would stay even if a tile could be matched again after it has gone. The `losing` moves are never
/// played.
pub fn is_deadlocked(board: &Board, losing: &[Pair]) -> bool {
    !stuck_tiles(board, losing).is_cleared()
}

/// The tiles that make the board [deadlocked](is_deadlocked).
pub fn stuck_tiles(board: &Board, losing: &[Pair]) -> Field {
    let mut pairs: Vec<Pair> = Vec::new();
    for_each_twins(board, &board.field().tile_rows(), |pair| pairs.push(pair));
    pairs.retain(|pair| !losing.contains(pair));
    board.field().left_after_matching_freely(pairs)
}
