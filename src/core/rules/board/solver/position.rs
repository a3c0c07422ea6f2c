//! A board within a search, with the figures that are cheaper to keep up than to work out again.

use super::fingerprint::{Fingerprint, Weights};
use crate::rules::board::cell::Pair;
use crate::rules::board::face::{EMPTY, Face, MAX_FACES};
use crate::rules::board::grid::Board;
use crate::rules::board::run_table::RunTable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub fingerprint: Fingerprint,
    tiles_of_face: [u16; MAX_FACES as usize + 1],
}

impl Position {
    pub fn new(board: Board, weights: &Weights) -> Self {
        let mut fingerprint = Fingerprint::default();
        let mut tiles_of_face = [0; _];
        for (index, &face) in board.faces().iter().enumerate() {
            if face != EMPTY {
                fingerprint.add(weights, face, index);
                tiles_of_face[usize::from(face)] += 1;
            }
        }
        Self { board, fingerprint, tiles_of_face }
    }

    pub fn face_of(&self, pair: Pair) -> Face {
        self.board.faces()[self.board.size().index(pair[0])]
    }

    pub fn tiles_of(&self, face: Face) -> u16 {
        self.tiles_of_face[usize::from(face)]
    }

    /// Becomes what a match makes of `parent`, which the shift must have packed.
    pub fn follow(&mut self, parent: &Self, pair: Pair, runs: &RunTable, weights: &Weights) {
        let face = parent.face_of(pair);
        let mut fingerprint = parent.fingerprint;
        for cell in pair {
            fingerprint.remove(weights, face, parent.board.size().index(cell));
        }
        self.board.copy_from(&parent.board);
        self.board.play_packed(pair, runs, |face, from, to| fingerprint.slide(weights, face, from, to));
        self.fingerprint = fingerprint;
        self.tiles_of_face = parent.tiles_of_face;
        self.tiles_of_face[usize::from(face)] -= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::{Deal, DealCode, Shift};

    #[test]
    fn following_a_match_equals_playing_it_and_starting_afresh() {
        for shift in Shift::ALL {
            for (layout, deals) in [("4x4", 50), ("7x6", 50), ("6x7", 50), ("16x9", 10), ("cat", 10), ("30x16", 1)] {
                for seed in 0..deals {
                    let code = DealCode { layout: layout.parse().unwrap(), shift, seed };
                    let Deal { mut board, solution } = code.deal();
                    let runs = RunTable::new(board.size(), shift);
                    let weights = Weights::new(board.size());
                    board.remove(solution[0], shift);
                    let mut position = Position::new(board.clone(), &weights);
                    for &pair in &solution[1..] {
                        position.follow(&position.clone(), pair, &runs, &weights);
                        board.remove(pair, shift);
                        assert_eq!(position, Position::new(board.clone(), &weights), "{code}");
                    }
                }
            }
        }
    }
}
