//! The stones along every row, column and diagonal, one word a line.
//!
//! A cell takes two bits: one for black, one for white, and both for a cell off the board.

use super::cell::{Cell, SIDE, set_bits};
use crate::rules::five_snake::board::Stone;
use crate::rules::five_snake::point::Point;

/// How far apart two stones of one five can be.
const REACH: u32 = 4;
const CELL_BITS: u32 = 2;
const CELL_MASK: u64 = 0b11;
/// The number of rows, which is also the number of columns.
const STRAIGHTS: usize = SIDE as usize;
/// The number of diagonals in each of the two directions.
const DIAGONALS: usize = 2 * STRAIGHTS - 1;

/// The direction of a line. The diagonals fall or rise from left to right.
#[derive(Clone, Copy)]
pub enum Axis {
    Row,
    Column,
    Falling,
    Rising,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// The difference between the indices of neighbouring cells.
    fn stride(self) -> i16 {
        let side = i16::from(SIDE);
        match self {
            Self::Row => 1,
            Self::Column => side,
            Self::Falling => side + 1,
            Self::Rising => side - 1,
        }
    }

    /// The number of the line through `cell`, and the cell's lowest bit in it.
    fn locate(self, cell: Cell) -> (usize, u32) {
        let point = Point::from(cell);
        let x = usize::from(point.x);
        let y = usize::from(point.y);
        let (line, place) = match self {
            Self::Row => (y, point.x),
            Self::Column => (STRAIGHTS + x, point.y),
            Self::Falling => (2 * STRAIGHTS + (STRAIGHTS - 1 + x - y), point.y),
            Self::Rising => (2 * STRAIGHTS + DIAGONALS + x + y, point.y),
        };
        (line, (u32::from(place) + REACH) * CELL_BITS)
    }
}

/// The four cells on each side of a cell, along one line.
#[derive(Clone, Copy)]
pub struct Window(pub u16);

impl Window {
    pub const COUNT: usize = 1 << u16::BITS;

    fn around(line: u64, bit: u32) -> Self {
        let before = (line >> (bit - REACH * CELL_BITS)) as u8;
        let after = (line >> (bit + CELL_BITS)) as u8;
        Self(u16::from_le_bytes([before, after]))
    }

    /// The windows that one more stone can make of this one. Each has a higher number.
    pub fn successors(self, stone: Stone) -> impl Iterator<Item = Self> + Clone {
        vacancies(self.0.into(), 2 * REACH).map(move |bit| Self(self.0 | (stone_bits(stone) << bit) as u16))
    }

    /// The length of the unbroken run that `stone` would have through the middle.
    pub fn run(self, stone: Stone) -> u32 {
        let all_own = stone_bits(stone) as u8 * 0b0101_0101;
        let [before, after] = self.0.to_le_bytes().map(|half| half ^ all_own);
        before.leading_zeros() / CELL_BITS + 1 + after.trailing_zeros() / CELL_BITS
    }
}

#[derive(Clone)]
pub struct Lines([u64; 2 * STRAIGHTS + 2 * DIAGONALS]);

impl Lines {
    pub fn empty(size: u8) -> Self {
        let mut lines = Self([u64::MAX; _]);
        for cell in Point::all(size).map(Cell::from) {
            for (line, bit) in Axis::ALL.map(|axis| axis.locate(cell)) {
                lines.0[line] &= !(CELL_MASK << bit);
            }
        }
        lines
    }

    pub fn place(&mut self, cell: Cell, axis: Axis, stone: Stone) {
        let (line, bit) = axis.locate(cell);
        self.0[line] |= stone_bits(stone) << bit;
    }

    /// The vacant cells along `axis` that can share a five with `cell`, each with its window.
    pub fn vacant_around(&self, cell: Cell, axis: Axis) -> impl Iterator<Item = (Cell, Window)> + use<> {
        let (line, bit) = axis.locate(cell);
        let line = self.0[line];
        let first_bit = bit - REACH * CELL_BITS;
        vacancies(line >> first_bit, 2 * REACH + 1).map(move |bit| {
            let steps = (bit / CELL_BITS) as i16 - REACH as i16;
            let neighbour = Cell(cell.0.wrapping_add_signed(steps * axis.stride()));
            (neighbour, Window::around(line, first_bit + bit))
        })
    }

    pub fn window(&self, cell: Cell, axis: Axis) -> Window {
        let (line, bit) = axis.locate(cell);
        Window::around(self.0[line], bit)
    }
}

/// The two bits of a cell that holds this stone.
fn stone_bits(stone: Stone) -> u64 {
    1 << stone as u32
}

/// The lowest bit of each vacant cell among a line's first `cells`.
fn vacancies(line: u64, cells: u32) -> impl Iterator<Item = u32> + Clone {
    let low_bits = ((1 << (cells * CELL_BITS)) - 1) / CELL_MASK;
    set_bits(!(line | line >> 1) & low_bits)
}
