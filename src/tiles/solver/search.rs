//! Depth-first search in random order, with restarts.
//!
//! An early mistake hides under a vast tree, so the search often starts afresh. What it has proved
//! lost is kept, which lets the runs add up to a proof.

use super::budget::Budget;
use super::lost::{Fingerprint, LostPositions};
use super::{Verdict, unshifted};
use crate::tiles::board::Board;
use crate::tiles::cell::Pair;
use crate::tiles::random::Random;
use crate::tiles::shift::Shift;

/// How many positions the shortest run may refute. Every second run is twice as long, and so on.
const SHORTEST_RUN: u64 = 32;

/// Why a run ended without refuting its position.
enum Halt {
    Won,
    Restart,
    Stopped,
}

pub struct Search<'a> {
    shift: Shift,
    budget: Budget<'a>,
    refutations_left: u64,
    lost: LostPositions,
    random: Random,
    /// The moves that lead to the present position.
    line: Vec<Pair>,
    /// With no shift, a move that loses now also loses later. These do, from some position on the line.
    losing: Vec<Pair>,
}

impl<'a> Search<'a> {
    pub fn new(shift: Shift, budget: Budget<'a>) -> Self {
        let (lost, random) = (LostPositions::new(), Random::new(0));
        Self { shift, budget, refutations_left: 0, lost, random, line: Vec::new(), losing: Vec::new() }
    }

    pub fn run(mut self, board: &Board) -> Verdict {
        let mut runs = 0_u64;
        loop {
            runs += 1;
            self.refutations_left = SHORTEST_RUN << runs.trailing_zeros();
            self.line.clear();
            self.losing.clear();
            match self.refute(board) {
                Ok(()) => return Verdict::Lost,
                Err(Halt::Won) => return Verdict::Winnable(self.line),
                Err(Halt::Stopped) => return Verdict::Unknown,
                Err(Halt::Restart) => {}
            }
        }
    }

    /// Proves the board lost, or halts.
    fn refute(&mut self, board: &Board) -> Result<(), Halt> {
        if board.is_cleared() {
            return Err(Halt::Won);
        }
        let position = Fingerprint::of(board);
        if self.lost.contains(position) {
            return Ok(());
        }
        if self.refutations_left == 0 {
            return Err(Halt::Restart);
        }
        if !self.budget.try_spend() {
            return Err(Halt::Stopped);
        }

        let mut moves = board.removable_pairs();
        self.random.shuffle(&mut moves);
        if self.shift == Shift::None {
            self.refute_unshifted(board, moves)?;
        } else {
            moves.into_iter().try_for_each(|pair| self.refute_move(board, pair))?;
        }
        self.lost.insert(position);
        self.refutations_left = self.refutations_left.saturating_sub(1);
        Ok(())
    }

    fn refute_unshifted(&mut self, board: &Board, mut moves: Vec<Pair>) -> Result<(), Halt> {
        moves.retain(|pair| !self.losing.contains(pair));
        if let Some(pair) = unshifted::safe_move(board, &moves) {
            return self.refute_move(board, pair);
        }
        let inherited = self.losing.len();
        for pair in moves {
            self.refute_move(board, pair)?;
            self.losing.push(pair);
            self.losing.extend(unshifted::last_pair_after(board, pair));
            if unshifted::is_deadlocked(board, &self.losing) {
                break;
            }
        }
        self.losing.truncate(inherited);
        Ok(())
    }

    fn refute_move(&mut self, board: &Board, pair: Pair) -> Result<(), Halt> {
        let mut next = board.clone();
        next.play(pair, self.shift, |_, _| {});
        self.line.push(pair);
        self.refute(&next)?;
        self.line.pop();
        Ok(())
    }
}
