//! Points as small indices, and sets of them as bits.

use std::ops::{BitAnd, BitOr};

use crate::rules::five_snake::board::Board;
use crate::rules::five_snake::point::Point;

/// Cells are numbered as on the largest board, whatever the size in play.
pub const SIDE: u8 = *Board::SIZES.end();
pub const CELLS: usize = SIDE as usize * SIDE as usize;
const WORD_BITS: usize = u64::BITS as usize;

/// A point as an index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.y) * u16::from(SIDE) + u16::from(point.x))
    }
}

impl From<Cell> for Point {
    fn from(Cell(index): Cell) -> Self {
        let side = u16::from(SIDE);
        Self::new((index % side) as u8, (index / side) as u8)
    }
}

#[derive(Clone, Copy, Default)]
pub struct CellSet([u64; CELLS.div_ceil(WORD_BITS)]);

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] |= 1 << (cell.index() % WORD_BITS);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / WORD_BITS] &= !(1 << (cell.index() % WORD_BITS));
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / WORD_BITS] >> (cell.index() % WORD_BITS) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        let mut bits = set_bits(self.0[0]);
        std::iter::from_fn(move || {
            loop {
                if let Some(bit) = bits.next() {
                    return Some(Cell((index * WORD_BITS) as u16 + bit as u16));
                }
                index += 1;
                bits = set_bits(*self.0.get(index)?);
            }
        })
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

/// The places of a word's ones, lowest first.
pub fn set_bits(mut word: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let bit = word.trailing_zeros();
        word &= word - 1;
        Some(bit)
    })
}
