//! Every position that play can reach on a small board, each with its exact chance.

use std::collections::HashMap;

use crate::rules::board::{Board, Pair, Shift};

/// A position's key gives each cell this many bits, which allows 32 cells and 15 faces.
const BITS_FOR_A_CELL: usize = 4;

/// What follows from one position.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// The chance that the board is cleared by a player who takes each legal move with equal chance.
    pub chance: f64,
    /// The same chance for a player who shuns each move that ends in a dead end within the tree's foresight.
    pub thoughtful_chance: f64,
    /// The most matches that can still be made.
    pub longest_line: u8,
}

pub(super) struct Tree {
    shift: Shift,
    foresight: u8,
    outcomes: HashMap<u128, Outcome>,
}

impl Tree {
    /// Explores the board. Fails if it has more than `most_positions`.
    pub fn of(board: &Board, shift: Shift, foresight: u8, most_positions: usize) -> Option<Tree> {
        let mut tree = Tree { shift, foresight, outcomes: HashMap::new() };
        tree.explore(board, most_positions)?;
        Some(tree)
    }

    pub fn position_count(&self) -> usize {
        self.outcomes.len()
    }

    /// The outcome of a position of the tree.
    pub fn outcome(&self, board: &Board) -> Outcome {
        self.outcomes[&key(board)]
    }

    /// Lists the moves of a position in reading order, each with the position after it.
    pub fn moves(&self, board: &Board) -> Vec<(Pair, Board)> {
        let with_result = |pair| {
            let mut after = board.clone();
            after.remove(pair, self.shift);
            (pair, after)
        };
        board.removable_pairs().into_iter().map(with_result).collect()
    }

    fn explore(&mut self, board: &Board, most_positions: usize) -> Option<Outcome> {
        let key = key(board);
        if let Some(&outcome) = self.outcomes.get(&key) {
            return Some(outcome);
        }
        if self.outcomes.len() >= most_positions {
            return None;
        }
        let moves = self.moves(board);
        let at_end = f64::from(board.is_cleared());
        let mut outcome = Outcome { chance: at_end, thoughtful_chance: at_end, longest_line: 0 };
        let mut plausible_moves = 0;
        for (_, after) in &moves {
            let next = self.explore(after, most_positions)?;
            outcome.chance += next.chance / moves.len() as f64;
            outcome.longest_line = outcome.longest_line.max(next.longest_line + 1);
            if next.chance > 0.0 || next.longest_line > self.foresight {
                outcome.thoughtful_chance += next.thoughtful_chance;
                plausible_moves += 1;
            }
        }
        outcome.thoughtful_chance /= f64::from(plausible_moves.max(1));
        self.outcomes.insert(key, outcome);
        Some(outcome)
    }
}

fn key(board: &Board) -> u128 {
    let columns = usize::from(board.size().columns);
    let mut key = 0;
    for (cell, face) in board.tiles() {
        key |= u128::from(face) << (BITS_FOR_A_CELL * (usize::from(cell.row) * columns + usize::from(cell.column)));
    }
    key
}
