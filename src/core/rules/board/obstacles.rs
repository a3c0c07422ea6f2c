//! Where a board's obstacles lie, and what the removal of a tile does to them.

use super::cell::Cell;
use super::mark::Mark;
use super::occupancy::{NO_CELLS, Rows, bit};
use super::size::MAX_ROWS;

/// The cells of each kind of obstacle, in the order of [`Mark::OBSTACLES`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Obstacles([Rows; Mark::OBSTACLES.len()]);

impl Obstacles {
    /// Collects the obstacles among the marks. With no key, the locks are open.
    pub fn new(marks: impl IntoIterator<Item = (Cell, Mark)>) -> Self {
        let mut obstacles = Self::default();
        for (cell, mark) in marks.into_iter().filter(|(_, mark)| mark.is_obstacle()) {
            obstacles.0[index_of(mark)][usize::from(cell.row)] |= bit(cell.column);
        }
        obstacles.open_locks_if_no_key();
        obstacles
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|rows| *rows == NO_CELLS)
    }

    pub fn rows(&self, mark: Mark) -> &Rows {
        &self.0[index_of(mark)]
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::OBSTACLES.into_iter().find(|&mark| self.has_at(mark, cell))
    }

    /// Whether ice or a lock keeps the cell's tile from being picked.
    pub fn holds(&self, cell: Cell) -> bool {
        self.has_at(Mark::Ice, cell) || self.has_at(Mark::Lock, cell)
    }

    /// The cells that are filled, and cannot be picked.
    pub fn unpickable_rows(&self) -> Rows {
        std::array::from_fn(|row| self.rows(Mark::Stone)[row] | self.rows(Mark::Ice)[row] | self.rows(Mark::Lock)[row])
    }

    /// Follows the removal of a tile: its neighbours thaw and are unveiled, and the last key opens the locks.
    pub fn remove_tile(&mut self, cell: Cell) {
        let row = usize::from(cell.row);
        let column_bit = bit(cell.column);
        for mark in [Mark::Ice, Mark::Veil] {
            let rows = &mut self.0[index_of(mark)];
            for line in &mut rows[row.saturating_sub(1)..(row + 2).min(MAX_ROWS)] {
                *line &= !column_bit;
            }
            rows[row] &= !(column_bit << 1 | column_bit >> 1);
        }
        for mark in [Mark::Key, Mark::Lock] {
            self.0[index_of(mark)][row] &= !column_bit;
        }
        self.open_locks_if_no_key();
    }

    fn open_locks_if_no_key(&mut self) {
        if *self.rows(Mark::Key) == NO_CELLS {
            self.0[index_of(Mark::Lock)] = NO_CELLS;
        }
    }

    fn has_at(&self, mark: Mark, cell: Cell) -> bool {
        self.rows(mark)[usize::from(cell.row)] & bit(cell.column) != 0
    }
}

fn index_of(obstacle: Mark) -> usize {
    Mark::OBSTACLES.iter().position(|&mark| mark == obstacle).expect("the mark is an obstacle")
}
