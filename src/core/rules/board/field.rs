//! A board without its faces: what blocks a line, and what can be picked.

use super::cell::{Axis, Cell, Pair};
use super::link::can_link;
use super::mark::Mark;
use super::occupancy::{Line, Occupancy, bit, offsets};
use super::shift::Shift;
use super::size::{MAX_ROWS, Size};

/// A set of cells, as one line for each row.
pub(super) type Rows = [Line; MAX_ROWS];

const NO_CELLS: Rows = [0; MAX_ROWS];

/// The tiles, stones and ice of a board. The methods take only cells that lie on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    /// The cells that block a line: those with a tile or a stone.
    filled: Occupancy,
    /// The stones and ice, if there are any. They are boxed because most boards have none, and the solver copies a
    /// board at every step.
    obstacles: Option<Box<Obstacles>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Obstacles {
    stones: Rows,
    ice: Rows,
}

impl Obstacles {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Field {
    pub fn new(size: Size, marks: impl IntoIterator<Item = (Cell, Mark)>) -> Self {
        let mut filled = Occupancy::new(size, []);
        let mut obstacles = Obstacles::default();
        for (cell, mark) in marks.into_iter().filter(|&(_, mark)| mark != Mark::Gap) {
            filled.insert(cell);
            match mark {
                Mark::Stone => obstacles.stones[usize::from(cell.row)] |= bit(cell.column),
                Mark::Ice => obstacles.ice[usize::from(cell.row)] |= bit(cell.column),
                Mark::Gap | Mark::Tile => {}
            }
        }
        let obstacles = if obstacles.is_empty() { None } else { Some(Box::new(obstacles)) };
        Self { filled, obstacles }
    }

    /// The same cells, with every `from` turned into `to`.
    pub fn replacing(&self, from: Mark, to: Mark) -> Self {
        Self::new(self.size(), self.marks().map(|(cell, mark)| (cell, if mark == from { to } else { mark })))
    }

    pub fn size(&self) -> Size {
        self.filled.size()
    }

    pub fn filled(&self) -> &Occupancy {
        &self.filled
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        match self.obstacles.as_deref() {
            _ if !self.filled.contains(cell) => Mark::Gap,
            Some(Obstacles { stones, .. }) if contains(stones, cell) => Mark::Stone,
            Some(Obstacles { ice, .. }) if contains(ice, cell) => Mark::Ice,
            _ => Mark::Tile,
        }
    }

    /// Every cell, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.size().cells().map(|cell| (cell, self.mark(cell)))
    }

    pub fn has_obstacles(&self) -> bool {
        self.obstacles.is_some()
    }

    /// The shift that takes effect here, which is none among stones or ice.
    pub fn allowed(&self, shift: Shift) -> Shift {
        if self.has_obstacles() { Shift::None } else { shift }
    }

    /// The cells that hold a tile, iced or not.
    pub fn tile_rows(&self) -> Rows {
        self.filled_except(self.obstacles.as_ref().map_or(&NO_CELLS, |obstacles| &obstacles.stones))
    }

    /// The tiles that can be picked.
    pub fn free_rows(&self) -> Rows {
        match self.obstacles.as_deref() {
            Some(Obstacles { stones, ice }) => self.filled_except(&std::array::from_fn(|row| stones[row] | ice[row])),
            None => *self.filled.rows(),
        }
    }

    fn filled_except(&self, others: &Rows) -> Rows {
        std::array::from_fn(|row| self.filled.rows()[row] & !others[row])
    }

    /// Every tile, iced or not, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_in(self.tile_rows())
    }

    /// The tiles that can be picked, in reading order.
    pub fn free_tiles(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_in(self.free_rows())
    }

    pub fn tile_count(&self) -> usize {
        self.tile_rows().iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_cleared(&self) -> bool {
        self.tile_rows() == NO_CELLS
    }

    pub fn is_iced(&self, cell: Cell) -> bool {
        self.obstacles.as_ref().is_some_and(|obstacles| contains(&obstacles.ice, cell))
    }

    /// Whether a line joins two different cells, neither of them iced.
    #[inline]
    pub fn joins(&self, pair: Pair) -> bool {
        !pair.iter().any(|&cell| self.is_iced(cell)) && can_link(&self.filled, pair)
    }

    /// Takes two tiles away, thaws their neighbours, and reports the steps of the shift.
    pub fn remove(&mut self, pair: Pair, shift: Shift, on_step: impl FnMut(Cell, Cell)) {
        let shift = self.allowed(shift);
        for cell in pair {
            self.filled.remove(cell);
            self.thaw_around(cell);
        }
        shift.apply(&mut self.filled, on_step);
    }

    /// Removes the ice from a cell and from the four cells that share a side with it.
    pub fn thaw_around(&mut self, cell: Cell) {
        let Some(obstacles) = &mut self.obstacles else { return };
        let row = usize::from(cell.row);
        let column_bit = bit(cell.column);
        let rows = row.saturating_sub(1)..(row + 2).min(self.filled.lines(Axis::Rows).len());
        for line in &mut obstacles.ice[rows] {
            *line &= !column_bit;
        }
        obstacles.ice[row] &= !(column_bit << 1 | column_bit >> 1);
        if obstacles.is_empty() {
            self.obstacles = None;
        }
    }
}

fn contains(rows: &Rows, cell: Cell) -> bool {
    rows[usize::from(cell.row)] & bit(cell.column) != 0
}

fn cells_in(rows: Rows) -> impl Iterator<Item = Cell> {
    (0..).zip(rows).flat_map(|(row, line)| offsets(line).map(move |column| Cell { row, column: column as u8 }))
}
