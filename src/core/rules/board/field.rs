//! A board without its faces: what blocks a line, and what can be picked.

use super::cell::{Cell, Pair};
use super::link::can_link;
use super::mark::Mark;
use super::obstacles::Obstacles;
use super::occupancy::{NO_CELLS, Occupancy, Rows, offsets};
use super::shift::Shift;
use super::size::Size;

/// The tiles and obstacles of a board. The methods take only cells that lie on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    /// The cells that block a line: those with a tile or a stone.
    filled: Occupancy,
    /// The obstacles, if there are any. They are boxed because most boards have none, and the solver copies a board at
    /// every step.
    obstacles: Option<Box<Obstacles>>,
}

impl Field {
    pub fn new(size: Size, marks: impl IntoIterator<Item = (Cell, Mark)>) -> Self {
        let marks: Vec<(Cell, Mark)> = marks.into_iter().filter(|&(_, mark)| mark != Mark::Gap).collect();
        let filled = Occupancy::new(size, marks.iter().map(|&(cell, _)| cell));
        let obstacles = Obstacles::new(marks);
        Self { filled, obstacles: if obstacles.is_empty() { None } else { Some(Box::new(obstacles)) } }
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
        if !self.filled.contains(cell) {
            return Mark::Gap;
        }
        self.obstacles.as_ref().and_then(|obstacles| obstacles.mark_at(cell)).unwrap_or(Mark::Tile)
    }

    /// Every cell, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.size().cells().map(|cell| (cell, self.mark(cell)))
    }

    pub fn has_obstacles(&self) -> bool {
        self.obstacles.is_some()
    }

    /// The shift that takes effect here, which is none among obstacles.
    pub fn allowed(&self, shift: Shift) -> Shift {
        if self.has_obstacles() { Shift::None } else { shift }
    }

    /// The cells that hold a tile of any kind.
    pub fn tile_rows(&self) -> Rows {
        self.filled_except(self.obstacles.as_ref().map_or(&NO_CELLS, |obstacles| obstacles.rows(Mark::Stone)))
    }

    /// The tiles that can be picked.
    pub fn free_rows(&self) -> Rows {
        match self.obstacles.as_deref() {
            Some(obstacles) => self.filled_except(&obstacles.unpickable_rows()),
            None => *self.filled.rows(),
        }
    }

    fn filled_except(&self, others: &Rows) -> Rows {
        std::array::from_fn(|row| self.filled.rows()[row] & !others[row])
    }

    /// Every tile of any kind, in reading order.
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

    /// Whether ice or a lock keeps the cell's tile from being picked.
    pub fn is_held(&self, cell: Cell) -> bool {
        self.obstacles.as_ref().is_some_and(|obstacles| obstacles.holds(cell))
    }

    /// Whether a line joins two different cells, both of which can be picked.
    #[inline]
    pub fn joins(&self, pair: Pair) -> bool {
        !pair.iter().any(|&cell| self.is_held(cell)) && can_link(&self.filled, pair)
    }

    /// Takes two tiles away, and reports the steps of the shift.
    pub fn remove(&mut self, pair: Pair, shift: Shift, on_step: impl FnMut(Cell, Cell)) {
        let shift = self.allowed(shift);
        for cell in pair {
            self.remove_tile(cell);
        }
        shift.apply(&mut self.filled, on_step);
    }

    /// Takes a tile away, with all that follows for the obstacles. Nothing slides.
    pub fn remove_tile(&mut self, cell: Cell) {
        self.filled.remove(cell);
        if let Some(obstacles) = &mut self.obstacles {
            obstacles.remove_tile(cell);
            if obstacles.is_empty() {
                self.obstacles = None;
            }
        }
    }

    /// The tiles that would stay even if each of the pairs could be matched whenever a line joins its cells, whether
    /// or not its tiles have gone. That allows all that the rules do, as long as nothing slides.
    pub fn left_after_matching_freely(&self, mut pairs: Vec<Pair>) -> Self {
        let mut field = self.clone();
        loop {
            let before = pairs.len();
            pairs.retain(|&pair| {
                let is_open = field.joins(pair);
                if is_open {
                    field.remove(pair, Shift::None, |_, _| {});
                }
                !is_open
            });
            if pairs.len() == before {
                return field;
            }
        }
    }
}

fn cells_in(rows: Rows) -> impl Iterator<Item = Cell> {
    (0..).zip(rows).flat_map(|(row, line)| offsets(line).map(move |column| Cell { row, column: column as u8 }))
}
