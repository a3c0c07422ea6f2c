//! The moves that stand on a board, each with its time. Replays, reviews and ghosts all read it.

use std::cmp::Reverse;

use super::knowledge::Knowledge;
use super::line::{Line, Step};
use super::moves::{IllegalMove, PlayedMove};
use super::record::{MOST_ENTRIES, Record};
use crate::rules::board::{Board, Shift};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub dealt: Board,
    pub shift: Shift,
    /// The moves that were undone are left out. All are legal in turn.
    pub moves: Vec<PlayedMove>,
    /// The time that was spent on the board in all.
    pub ms: u64,
}

/// A time for which the player made no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The number of moves before it.
    pub position: usize,
    pub ms: u64,
}

impl Timeline {
    pub(super) fn of_line(dealt: &Board, line: &Line, shift: Shift, ms: u64) -> Timeline {
        Timeline { dealt: dealt.clone(), shift, moves: line.moves.iter().map(Step::played).collect(), ms }
    }

    /// Follows a record that comes from a file.
    pub fn of_record(record: &Record, shift: Shift, ms: u64) -> Result<Timeline, IllegalMove> {
        if record.log.len() + record.moves.len() > MOST_ENTRIES {
            return Err(IllegalMove::TooMany);
        }
        let shift = if record.dealt.has_obstacles() { Shift::None } else { shift };
        let mut line = Line::new(record.dealt.clone(), Knowledge::default());
        for played in &record.moves {
            line.push(Step::of(played.clone()), shift)?;
        }
        line.undone = record.undone.iter().cloned().map(Step::of).collect();
        for entry in &record.log {
            line.follow(entry, Knowledge::default(), shift)?;
        }
        Ok(Timeline::of_line(&record.dealt, &line, shift, ms))
    }

    /// The dealt board, and the board after each move.
    pub fn positions(&self) -> Vec<Board> {
        let mut board = self.dealt.clone();
        let mut positions = vec![board.clone()];
        for played in &self.moves {
            played.made.make(&mut board, self.shift).expect("a timeline's moves are legal");
            positions.push(board.clone());
        }
        positions
    }

    /// The time on the clock when this position was reached. A move of an earlier release has no time, and gives 0.
    pub fn ms_at(&self, position: usize) -> u64 {
        self.moves[..position].last().and_then(|played| played.ms).unwrap_or(0)
    }

    /// The time that was spent in this position, or 0 if that is not known.
    pub fn wait_ms_at(&self, position: usize) -> u64 {
        let began = self.moves[..position].last().map_or(Some(0), |played| played.ms);
        let ended = self.moves.get(position).map_or(Some(self.ms), |played| played.ms);
        began.zip(ended).map_or(0, |(began, ended)| ended.saturating_sub(began))
    }

    /// The longest waits in positions that had a pair to find, the longest first.
    pub fn longest_waits(&self, count: usize) -> Vec<Wait> {
        let mut waits = Vec::new();
        for (position, board) in self.positions().iter().enumerate() {
            let ms = self.wait_ms_at(position);
            if ms > 0 && !board.removable_pairs().is_empty() {
                waits.push(Wait { position, ms });
            }
        }
        waits.sort_by_key(|wait| Reverse(wait.ms));
        waits.truncate(count);
        waits
    }
}
