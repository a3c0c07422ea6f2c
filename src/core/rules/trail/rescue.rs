//! Finds a short way to the marked tiles within a solution.

use crate::rules::board::{Board, Cell, Pair, Shift};

/// Moves the matches that the marked tiles depend on to the front of a solution, and returns their number.
///
/// The result is still a solution, because no match blocks another while nothing slides.
pub fn put_rescue_first(board: &Board, solution: &mut Vec<Pair>, marked: &[Cell]) -> usize {
    let takes_marked = |pair: &Pair| pair.iter().any(|cell| marked.contains(cell));
    let mut needed = solution.clone();
    for index in (0..needed.len()).rev() {
        if takes_marked(&needed[index]) {
            continue;
        }
        let pair = needed.remove(index);
        if !can_be_played(board, &needed) {
            needed.insert(index, pair);
        }
    }
    solution.retain(|pair| !needed.contains(pair));
    solution.splice(0..0, needed.iter().copied());
    needed.len()
}

fn can_be_played(board: &Board, moves: &[Pair]) -> bool {
    let mut board = board.clone();
    for &pair in moves {
        if !board.is_removable(pair) {
            return false;
        }
        board.remove(pair, Shift::None);
    }
    true
}
