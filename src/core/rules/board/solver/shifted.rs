//! A move that cannot lose although tiles slide.

use super::position::Position;
use crate::rules::board::cell::Pair;
use crate::rules::board::run_table::RunTable;

/// A face's last pair with no tile behind either of its own, under a shift along one axis. The position must be packed.
///
/// Such a pair has to go at some time, and moves no other tile whenever it does. So taking it now only opens lines.
pub fn safe_move(position: &Position, runs: &RunTable, moves: &[Pair]) -> Option<Pair> {
    let is_last_in_run = |cell| runs.is_last_in_run(position.board.faces(), cell);
    let is_safe = |&pair: &Pair| position.tiles_of(position.face_of(pair)) == 2 && pair.into_iter().all(is_last_in_run);
    moves.iter().copied().find(is_safe)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::solver::fingerprint::Weights;
    use crate::rules::board::{Board, Deal, DealCode, Shift};

    /// Moves the match of the pair's face to the front of a solution.
    fn with_pair_first(board: &Board, shift: Shift, solution: &[Pair], first: Pair) -> Vec<Pair> {
        let face = board.face(first[0]);
        let mut board = board.clone();
        let mut moves = vec![first];
        for &pair in solution {
            if board.face(pair[0]) != face {
                moves.push(pair);
            }
            board.remove(pair, shift);
        }
        moves
    }

    #[test]
    fn a_solution_still_clears_the_board_with_a_safe_move_taken_first() {
        let mut safe_moves = 0;
        for shift in Shift::ALL {
            for (layout, deals) in [("4x4", 50), ("7x6", 50), ("6x7", 50), ("16x9", 10), ("cat", 10)] {
                for seed in 0..deals {
                    let code = DealCode { layout: layout.parse().unwrap(), shift, seed };
                    let Deal { mut board, solution } = code.deal();
                    let runs = RunTable::new(board.size(), shift);
                    let weights = Weights::new(board.size());
                    for (index, &pair) in solution.iter().enumerate() {
                        board.remove(pair, shift);
                        let position = Position::new(board.clone(), &weights);
                        if let Some(safe) = safe_move(&position, &runs, &board.removable_pairs()) {
                            let moves = with_pair_first(&board, shift, &solution[index + 1..], safe);
                            assert!(board.is_cleared_by(&moves, shift), "{code}\n{board}");
                            safe_moves += 1;
                        }
                    }
                }
            }
        }
        assert!(safe_moves > 1000, "{safe_moves} safe moves");
    }
}
