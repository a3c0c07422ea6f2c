//! Depth-first search in a partly random order, with restarts.
//!
//! An early mistake hides under a vast tree, so the search often starts afresh. What it has proved
//! lost is kept, which lets the runs add up to a proof.

use super::budget::Budget;
use super::lost::{Fingerprint, LostPositions};
use super::order::MoveOrder;
use super::verdict::Verdict;
use super::{jam, unshifted};
use crate::rules::board::cell::Pair;
use crate::rules::board::grid::Board;
use crate::rules::board::moves;
use crate::rules::board::random::Random;
use crate::rules::board::shift::Shift;

/// How many positions the shortest run may refute. Every second run is twice as long, and so on.
const SHORTEST_RUN: u64 = 128;
/// Looking for a jam costs as much as many positions, so it waits until this many have failed.
const NODES_BEFORE_JAM_TEST: u64 = 32;

/// Why a run ended without refuting its position.
enum Halt {
    Won,
    Restart,
    Stopped,
}

pub struct Search<'a> {
    start: &'a Board,
    shift: Shift,
    budget: Budget<'a>,
    lost: LostPositions,
    order: MoveOrder,
    random: Random,
    refutations_left: u64,
    /// The moves that lead to the present position.
    line: Vec<Pair>,
    /// The moves that have lost from some position on the present line. With no shift, a move that loses now also loses
    /// later.
    losing: Vec<Pair>,
    /// The depth of the deepest position on the line that passed the jam test. A jam never clears, so no earlier
    /// position needs the test.
    unjammed_depth: usize,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Board, shift: Shift, budget: Budget<'a>) -> Self {
        Self {
            start,
            shift,
            budget,
            lost: LostPositions::new(),
            order: MoveOrder::new(start.size(), shift),
            random: Random::new(0),
            refutations_left: 0,
            line: Vec::new(),
            losing: Vec::new(),
            unjammed_depth: 0,
        }
    }

    pub fn run(mut self) -> Verdict {
        let mut runs = 0_u64;
        loop {
            runs += 1;
            self.restart(SHORTEST_RUN << runs.trailing_zeros());
            match self.refute(self.start) {
                Ok(()) => return Verdict::Lost,
                Err(Halt::Won) => return Verdict::Winnable(self.line),
                Err(Halt::Stopped) => return Verdict::Unknown,
                Err(Halt::Restart) => {}
            }
        }
    }

    fn restart(&mut self, refutations: u64) {
        self.refutations_left = refutations;
        self.line.clear();
        self.losing.clear();
        // The start is never tested for a jam, because it is the only position that may not be packed yet.
        self.unjammed_depth = 0;
    }

    /// Returns `Ok` once the board is proved lost, and otherwise the reason why the run ended.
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

        let mut moves = moves::unordered(board);
        if self.shift == Shift::None {
            self.random.shuffle(&mut moves);
            self.refute_unshifted(board, moves)?;
        } else {
            self.order.sort(board, &mut moves, &mut self.random);
            self.refute_shifted(board, moves)?;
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

    fn refute_shifted(&mut self, board: &Board, moves: Vec<Pair>) -> Result<(), Halt> {
        let depth = self.line.len();
        let jam_test_due = self.budget.spent() + NODES_BEFORE_JAM_TEST;
        for pair in moves {
            if depth > self.unjammed_depth && self.budget.spent() >= jam_test_due {
                if jam::is_jammed(board, self.shift) {
                    break;
                }
                self.unjammed_depth = depth;
            }
            self.refute_move(board, pair)?;
            self.unjammed_depth = self.unjammed_depth.min(depth);
        }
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
