//! Finds tiles that can never be removed, under a shift along one axis.
//!
//! Every tile starts out as stuck. A pair is freed if it could be linked with any of the freed tiles
//! gone and the others still there, each wherever that would leave it. This allows more than the rules
//! do, so a tile that is never freed proves the board lost.

use std::ops::Range;

use crate::rules::board::cell::{Axis, Cell, Pair};
use crate::rules::board::grid::Board;
use crate::rules::board::link::reach;
use crate::rules::board::moves::for_each_twins;
use crate::rules::board::occupancy::{Line, Occupancy, bit};
use crate::rules::board::run::Run;
use crate::rules::board::shift::Shift;
use crate::rules::board::size::MAX_COLUMNS;

/// Whether some tile can never be removed. The board must have been packed by the shift.
pub fn is_jammed(board: &Board, shift: Shift) -> bool {
    stuck_tiles(board, shift).is_some()
}

/// The tiles that can never be removed, if the test finds any.
pub fn stuck_tiles(board: &Board, shift: Shift) -> Option<Occupancy> {
    let axis = shift.only_axis()?;
    let mut jam = JamTest::new(board, shift, axis);
    let mut waiting: Vec<Pair> = Vec::new();
    for_each_twins(board, board.occupancy().lines(Axis::Rows), |pair| waiting.push(pair));
    loop {
        let before = jam.stuck.count();
        waiting.retain(|&pair| {
            if !pair.iter().any(|&cell| jam.stuck.contains(cell)) {
                return false;
            }
            let is_open = jam.could_link(pair);
            if is_open {
                jam.free(pair[0]);
                jam.free(pair[1]);
            }
            !is_open
        });
        match jam.stuck.count() {
            0 => return None,
            count if count == before => return Some(jam.stuck),
            _ => {}
        }
    }
}

/// Where a tile could come to lie.
#[derive(Clone, Copy, Default)]
struct SlideRange {
    /// The index of the row or column that the tile never leaves.
    line: usize,
    /// The places along that line to which the tile could slide.
    places: Line,
    /// The tile's possible places, and all that a link could reach from them along the line.
    reach: Line,
}

/// The state of the test: which tiles are still stuck, and what they block.
struct JamTest<'a> {
    board: &'a Board,
    axis: Axis,
    /// The runs of each line.
    runs: Vec<Vec<Run>>,
    /// The tiles not freed so far, where they are now.
    stuck: Occupancy,
    /// For each line, the places that stuck tiles keep filled wherever they slide.
    filled: [Line; MAX_COLUMNS],
    /// The range of the tile in each cell, in reading order.
    slide_ranges: Vec<SlideRange>,
}

impl<'a> JamTest<'a> {
    fn new(board: &'a Board, shift: Shift, axis: Axis) -> Self {
        let lines = board.occupancy().lines(axis);
        let mut runs = vec![Vec::new(); lines.len()];
        shift.for_each_run(board.size(), |run| runs[usize::from(run.line)].push(run));
        let mut filled = [0; MAX_COLUMNS];
        filled[..lines.len()].copy_from_slice(lines);
        let slide_ranges = vec![SlideRange::default(); board.size().area()];
        let mut jam = Self { board, axis, runs, stuck: board.occupancy().clone(), filled, slide_ranges };
        for line in 0..lines.len() {
            jam.update_line(line);
        }
        jam
    }

    fn free(&mut self, cell: Cell) {
        if self.stuck.contains(cell) {
            self.stuck.remove(cell);
            self.update_line(self.axis.line_and_offset(cell).0.into());
        }
    }

    /// Works out which places a line keeps filled, and the range of each of its tiles.
    fn update_line(&mut self, line: usize) {
        let runs = &self.runs[line];
        self.filled[line] = runs.iter().map(|run| run.packed(run.tiles(&self.stuck).count_ones() as u8)).sum();
        for run in runs {
            let stuck = run.tiles(&self.stuck);
            let stuck_count = stuck.count_ones() as u8;
            let mut stuck_ahead = 0;
            for distance in 0..run.tiles(self.board.occupancy()).count_ones() as u8 {
                let offset = run.offset(distance);
                let is_stuck = stuck & bit(offset) != 0;
                let places = run.packed(distance + 1) & !run.packed(stuck_ahead);
                let with_tile = self.filled[line] | run.packed(stuck_count + u8::from(!is_stuck));
                let reach = places | reach(with_tile, run.offset(stuck_ahead));
                self.slide_ranges[self.board.size().index(self.axis.cell(run.line, offset))] =
                    SlideRange { line, places, reach };
                stuck_ahead += u8::from(is_stuck);
            }
        }
    }

    /// Whether the two tiles could be linked anywhere in their ranges. The pair's cells must be in reading order.
    fn could_link(&self, pair: Pair) -> bool {
        let slide_range = |cell| self.slide_ranges[self.board.size().index(cell)];
        let first = slide_range(pair[0]);
        let second = slide_range(pair[1]);
        let (low, high) = if first.line <= second.line { (first, second) } else { (second, first) };
        let can_cross = if low.line == high.line {
            let [from, to] = pair.map(|cell| self.axis.line_and_offset(cell).1);
            self.stuck.lines(self.axis)[low.line] & (bit(to) - bit(from + 1)) == 0
        } else {
            self.passing(low.reach & high.reach, low.line + 1..high.line) != 0
        };
        can_cross || self.could_meet_along_another_line(low, high)
    }

    /// Whether both tiles could leave their lines sideways, and meet in a third line or on the ring.
    fn could_meet_along_another_line(&self, low: SlideRange, high: SlideRange) -> bool {
        let meet_in = |line: usize, from_low, from_high| share_a_gap(from_low, from_high, !self.filled[line]);
        let meet_beyond = |mut from_low: Line, mut from_high: Line, lines: &mut dyn Iterator<Item = usize>| {
            for line in lines {
                from_low &= !self.filled[line];
                from_high &= !self.filled[line];
                if from_low == 0 || from_high == 0 {
                    return false;
                }
                if meet_in(line, from_low, from_high) {
                    return true;
                }
            }
            from_low != 0 && from_high != 0
        };
        let from_low = |line: usize| self.passing(low.places, low.line + 1..line + 1);
        let from_high = |line: usize| self.passing(high.places, line..high.line);

        (low.line + 1..high.line).any(|line| meet_in(line, from_low(line), from_high(line)))
            || meet_beyond(low.places, from_high(low.line), &mut (0..low.line).rev())
            || meet_beyond(from_low(high.line), high.places, &mut (high.line + 1..self.runs.len()))
    }

    /// Keeps only the `places` at which a link could cross all of the `lines`.
    fn passing(&self, places: Line, lines: Range<usize>) -> Line {
        self.filled[lines].iter().fold(places, |open, filled| open & !filled)
    }
}

/// Whether one stretch of empty places holds a place of each set.
fn share_a_gap(first: Line, second: Line, empty: Line) -> bool {
    // The carry of the addition runs from each place to the end of its stretch.
    let onward = |from: Line| ((empty.wrapping_add(from) ^ empty) | from) & empty;
    onward(first) & second != 0 || onward(second) & first != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::{Deal, DealCode};

    /// A false jam seldom changes a verdict, since another line of play usually wins, so this test looks for one
    /// directly.
    #[test]
    fn no_position_on_a_winning_line_is_jammed() {
        for shift in Shift::ALL {
            for (layout, deals) in [("4x4", 300), ("7x6", 300), ("6x7", 300), ("16x9", 20), ("cat", 20), ("30x16", 1)] {
                for seed in 0..deals {
                    let code = DealCode { layout: layout.parse().unwrap(), shift, seed };
                    let Deal { mut board, solution } = code.deal();
                    for pair in solution {
                        assert!(!(shift.has_packed(board.occupancy()) && is_jammed(&board, shift)), "{code}\n{board}");
                        board.remove(pair, shift);
                    }
                }
            }
        }
    }
}
