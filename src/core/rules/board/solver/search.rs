//! Depth-first search in a partly random order, with restarts.
//!
//! An early mistake hides under a vast tree, so the search often starts afresh. What it has proved
//! lost is kept, which lets the runs add up to a proof.

use super::budget::Budget;
use super::fingerprint::Weights;
use super::lost::LostPositions;
use super::order::MoveOrder;
use super::position::Position;
use super::verdict::Verdict;
use super::{jam, shifted, unshifted};
use crate::rules::board::cell::Pair;
use crate::rules::board::grid::Board;
use crate::rules::board::moves;
use crate::rules::board::random::Random;
use crate::rules::board::run_table::RunTable;
use crate::rules::board::shift::Shift;
use crate::rules::board::size::Size;

/// How many positions the shortest run may refute. Every second run is twice as long, and so on.
const SHORTEST_RUN: u64 = 128;
/// Looking for a jam costs as much as many positions, so it waits until a quarter of a run's length has failed. The
/// short runs then find the jams, and the long ones spend little on them.
const JAM_DELAY_DIVISOR: u64 = 4;

/// Why a run ended without refuting its position.
enum Halt {
    Won,
    Restart,
    Stopped,
}

/// What one search hands on to the next.
pub struct Memory {
    lost: LostPositions,
    order: MoveOrder,
    random: Random,
    runs: RunTable,
    weights: Weights,
}

impl Memory {
    pub fn new(size: Size, shift: Shift) -> Self {
        Self {
            lost: LostPositions::new(),
            order: MoveOrder::new(size, shift),
            random: Random::new(0),
            runs: RunTable::new(size, shift),
            weights: Weights::new(size),
        }
    }
}

pub struct Search<'a> {
    start: &'a Board,
    is_start_packed: bool,
    shift: Shift,
    budget: Budget<'a>,
    memory: &'a mut Memory,
    refutations_left: u64,
    nodes_before_jam_test: u64,
    /// The moves that lead to the present position.
    line: Vec<Pair>,
    /// The moves that have lost from some position on the present line. With no shift, a move that loses now also loses
    /// later.
    losing: Vec<Pair>,
    /// The number of positions on the line, from the start on, that are known not to be jammed. A jam never clears, so
    /// a position that passes the test vouches for all before it.
    unjammed: usize,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Board, shift: Shift, memory: &'a mut Memory, budget: Budget<'a>) -> Self {
        Self {
            start,
            is_start_packed: shift.has_packed(start.occupancy()),
            shift,
            budget,
            memory,
            refutations_left: 0,
            nodes_before_jam_test: 0,
            line: Vec::new(),
            losing: Vec::new(),
            unjammed: 0,
        }
    }

    pub fn run(mut self) -> Verdict {
        let start = Position::new(self.start.clone(), &self.memory.weights);
        let mut runs = 0_u64;
        loop {
            runs += 1;
            self.restart(SHORTEST_RUN << runs.trailing_zeros());
            match self.refute(&start) {
                Ok(()) => return Verdict::Lost,
                Err(Halt::Won) => return Verdict::Winnable(self.line),
                Err(Halt::Stopped) => return Verdict::Unknown,
                Err(Halt::Restart) => self.memory.order.draw_face_biases(&mut self.memory.random),
            }
        }
    }

    fn restart(&mut self, refutations: u64) {
        self.refutations_left = refutations;
        self.nodes_before_jam_test = refutations / JAM_DELAY_DIVISOR;
        self.line.clear();
        self.losing.clear();
        self.unjammed = 0;
    }

    /// Returns `Ok` once the position is proved lost, and otherwise the reason why the run ended.
    fn refute(&mut self, position: &Position) -> Result<(), Halt> {
        if position.fingerprint.tile_count() == 0 {
            return Err(Halt::Won);
        }
        if self.memory.lost.contains(position.fingerprint) {
            return Ok(());
        }
        if self.refutations_left == 0 {
            return Err(Halt::Restart);
        }
        if !self.budget.try_spend() {
            return Err(Halt::Stopped);
        }

        let moves = moves::unordered(&position.board);
        if self.shift == Shift::None {
            self.refute_unshifted(position, moves)?;
        } else {
            self.refute_shifted(position, moves)?;
        }
        self.memory.lost.insert(position.fingerprint);
        self.refutations_left = self.refutations_left.saturating_sub(1);
        Ok(())
    }

    fn refute_unshifted(&mut self, position: &Position, mut moves: Vec<Pair>) -> Result<(), Halt> {
        let board = &position.board;
        let mut child = position.clone();
        self.memory.random.shuffle(&mut moves);
        moves.retain(|pair| !self.losing.contains(pair));
        if let Some(pair) = unshifted::safe_move(board, &moves) {
            return self.refute_move(position, pair, &mut child);
        }
        let inherited = self.losing.len();
        for pair in moves {
            self.refute_move(position, pair, &mut child)?;
            self.losing.push(pair);
            self.losing.extend(unshifted::last_pair_after(board, pair));
            if unshifted::is_deadlocked(board, &self.losing) {
                break;
            }
        }
        self.losing.truncate(inherited);
        Ok(())
    }

    fn refute_shifted(&mut self, position: &Position, mut moves: Vec<Pair>) -> Result<(), Halt> {
        if self.is_packed()
            && let Some(pair) = shifted::safe_move(position, &self.memory.runs, &moves)
        {
            moves = vec![pair];
        }
        self.memory.order.sort(position, &mut moves, &mut self.memory.random);
        let mut child = position.clone();
        let depth = self.line.len();
        let jam_test_due = self.budget.spent() + self.nodes_before_jam_test;
        for pair in moves {
            if self.is_packed() && depth >= self.unjammed && self.budget.spent() >= jam_test_due {
                if jam::is_jammed(&position.board, self.shift) {
                    break;
                }
                self.unjammed = depth + 1;
            }
            self.refute_move(position, pair, &mut child)?;
            self.unjammed = self.unjammed.min(depth + 1);
        }
        Ok(())
    }

    /// Whether the present position is packed. The start need not be, but every match packs the board.
    fn is_packed(&self) -> bool {
        self.is_start_packed || !self.line.is_empty()
    }

    /// The position after the move is written over `child`, so that the moves of one position share its memory.
    fn refute_move(&mut self, position: &Position, pair: Pair, child: &mut Position) -> Result<(), Halt> {
        if self.is_packed() {
            child.follow(position, pair, &self.memory.runs, &self.memory.weights);
        } else {
            let mut board = position.board.clone();
            board.play(pair, self.shift, |_, _| {});
            *child = Position::new(board, &self.memory.weights);
        }
        self.line.push(pair);
        self.refute(child)?;
        self.line.pop();
        Ok(())
    }
}
