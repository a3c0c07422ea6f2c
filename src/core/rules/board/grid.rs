//! A grid of tiles, and the moves on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Pair};
use super::face::{EMPTY, Face, MAX_FACES};
use super::field::Field;
use super::link::Link;
use super::mark::{Mark, Spot};
use super::occupancy::Occupancy;
use super::run_table::RunTable;
use super::shift::Shift;
use super::size::Size;
use super::text::{self, TextError, TextFault};

/// A tile's movement after a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

impl Slide {
    /// Returns where the tile that was in `cell` lies after the slides.
    pub fn follow(slides: &[Slide], cell: Cell) -> Cell {
        slides.iter().find(|slide| slide.from == cell).map_or(cell, |slide| slide.to)
    }
}

/// A grid of tiles, in which every face appears an even number of times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Spot>>", into = "Vec<Vec<Spot>>")]
pub struct Board {
    field: Field,
    /// The face in each cell, in reading order.
    faces: Vec<Face>,
}

impl Board {
    /// Gives faces, which the caller knows to be paired, to all the tiles of a field.
    pub(super) fn new(field: Field, tiles: impl IntoIterator<Item = (Cell, Face)>) -> Self {
        let mut faces = vec![EMPTY; field.size().area()];
        for (cell, face) in tiles {
            faces[field.size().index(cell)] = face;
        }
        Self { field, faces }
    }

    /// Builds a board from rows of spots, or of faces with 0 for an empty cell. An error's line is the row, counted
    /// from 1.
    pub fn from_rows(rows: &[Vec<impl Into<Spot> + Copy>]) -> Result<Self, TextError> {
        let size = text::grid_size(rows)?;
        let spots = || size.cells().zip(rows.iter().flatten().map(|&spot| spot.into()));
        let tiles: Vec<_> = spots().filter_map(|(cell, spot): (Cell, Spot)| Some((cell, spot.face()?))).collect();

        for &(cell, face) in tiles.iter().rev() {
            let count = tiles.iter().filter(|&&(_, other)| other == face).count();
            if face > MAX_FACES {
                let number = face.to_string();
                return Err(TextFault::FaceTooHigh { number }.in_row(cell.row.into()));
            }
            if !count.is_multiple_of(2) {
                return Err(TextFault::OddFace { face, count }.in_row(cell.row.into()));
            }
        }
        Ok(Self::new(Field::new(size, spots().map(|(cell, spot)| (cell, spot.mark()))), tiles))
    }

    /// The faces row by row, with 0 for an empty cell or a stone.
    pub fn to_rows(&self) -> Vec<Vec<Face>> {
        self.faces.chunks(self.size().columns.into()).map(<[Face]>::to_vec).collect()
    }

    pub fn spot_rows(&self) -> Vec<Vec<Spot>> {
        let Size { columns, rows } = self.size();
        (0..rows).map(|row| (0..columns).map(|column| self.spot(Cell { row, column })).collect()).collect()
    }

    pub fn size(&self) -> Size {
        self.field.size()
    }

    pub(super) fn field(&self) -> &Field {
        &self.field
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        self.field.filled()
    }

    /// The contents of a cell. A cell off the board is empty.
    pub fn spot(&self, cell: Cell) -> Spot {
        let mark = if self.size().contains(cell) { self.field.mark(cell) } else { Mark::Gap };
        Spot::new(mark, self.face(cell).unwrap_or(EMPTY))
    }

    /// The cells that have the wanted mark, in reading order.
    pub fn cells_of(&self, wanted: Mark) -> impl Iterator<Item = Cell> {
        self.field.marks().filter(move |&(_, mark)| mark == wanted).map(|(cell, _)| cell)
    }

    pub fn has(&self, mark: Mark) -> bool {
        self.cells_of(mark).next().is_some()
    }

    /// Whether the board has obstacles, and so cannot slide.
    pub fn has_obstacles(&self) -> bool {
        self.field.has_obstacles()
    }

    /// Every cell's face or [`EMPTY`], in reading order.
    pub(super) fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The face in a cell, unless the cell is empty or off the board.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        let size = self.size();
        if !size.contains(cell) {
            return None;
        }
        let face = self.faces[size.index(cell)];
        if face == EMPTY { None } else { Some(face) }
    }

    /// Every tile of any kind, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        self.field.tiles().map(|cell| (cell, self.faces[self.size().index(cell)]))
    }

    pub fn tile_count(&self) -> usize {
        self.field.tile_count()
    }

    pub fn is_cleared(&self) -> bool {
        self.field.is_cleared()
    }

    /// The line that removes a pair, if it is two equal tiles that can be joined.
    pub fn link(&self, pair: Pair) -> Option<Link> {
        if self.is_removable(pair) { Link::shortest(self.occupancy(), pair) } else { None }
    }

    /// Whether [`Board::link`] would find a line, at a fraction of its cost.
    pub fn is_removable(&self, pair: Pair) -> bool {
        self.are_twins(pair) && self.field.joins(pair)
    }

    /// Whether two different cells hold tiles of one face.
    pub fn are_twins(&self, [first, second]: Pair) -> bool {
        first != second && self.face(first).is_some() && self.face(first) == self.face(second)
    }

    /// Removes a pair, frees what it held, slides the other tiles, and lists those that moved, each once.
    ///
    /// Whether a line joins the pair is for the caller to ask. Anything but two equal tiles leaves
    /// the board as it is, so that faces always stay paired.
    pub fn remove(&mut self, pair: Pair, shift: Shift) -> Vec<Slide> {
        let mut slides: Vec<Slide> = Vec::new();
        if self.are_twins(pair) {
            self.play(pair, shift, |from, to| match slides.iter_mut().find(|slide| slide.to == from) {
                Some(first_leg) => first_leg.to = to,
                None => slides.push(Slide { from, to }),
            });
        }
        slides
    }

    /// Removes two equal tiles, and reports the steps of the shift.
    pub(super) fn play(&mut self, pair: Pair, shift: Shift, mut on_step: impl FnMut(Cell, Cell)) {
        let size = self.size();
        for cell in pair {
            self.faces[size.index(cell)] = EMPTY;
        }
        self.field.remove(pair, shift, |from, to| {
            self.faces.swap(size.index(from), size.index(to));
            on_step(from, to);
        });
    }

    /// Like [`Board::play`], but faster, for a board that the shift has packed. [`RunTable::remove`] reports the steps.
    #[inline]
    pub(super) fn play_packed(&mut self, pair: Pair, runs: &RunTable, on_step: impl FnMut(Face, usize, usize)) {
        for emptied in runs.remove(&mut self.faces, pair, on_step) {
            self.field.remove_tile(emptied);
        }
    }

    /// Becomes a copy of a board of the same size, in the memory that it has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.field.clone_from(&other.field);
        self.faces.copy_from_slice(&other.faces);
    }

    /// A copy of the board in which two cells have exchanged their contents.
    pub fn swapped(&self, [first, second]: Pair) -> Self {
        self.redrawn(|cell| match cell {
            _ if cell == first => self.spot(second),
            _ if cell == second => self.spot(first),
            _ => self.spot(cell),
        })
    }

    /// A copy of the board, flipped left to right.
    pub fn mirrored(&self) -> Self {
        self.redrawn(|cell| self.spot(self.size().mirrored(cell)))
    }

    /// A copy of the board with two more tiles, or `None` unless both cells are empty and a line joins them.
    pub fn with_open_pair(&self, pair: Pair, face: Face) -> Option<Self> {
        let is_free = |cell: &Cell| self.size().contains(*cell) && self.spot(*cell) == Spot::EMPTY;
        let fits = pair[0] != pair[1] && pair.iter().all(is_free) && self.field.joins(pair);
        if !fits {
            return None;
        }
        Some(self.redrawn(|cell| if pair.contains(&cell) { Spot::from(face) } else { self.spot(cell) }))
    }

    /// A board of the same size, with the contents that `spot` gives for each cell.
    fn redrawn(&self, spot: impl Fn(Cell) -> Spot) -> Self {
        let field = Field::new(self.size(), self.size().cells().map(|cell| (cell, spot(cell).mark())));
        Self::new(field, self.size().cells().filter_map(|cell| Some((cell, spot(cell).face()?))))
    }

    /// Whether these moves are all legal in turn, and leave no tile.
    pub fn is_cleared_by(&self, moves: &[Pair], shift: Shift) -> bool {
        let mut board = self.clone();
        for &pair in moves {
            if !board.is_removable(pair) {
                return false;
            }
            board.play(pair, shift, |_, _| {});
        }
        board.is_cleared()
    }
}

/// Writes the text that board files hold.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_lettered_faces = self.field.marks().any(|(_, mark)| mark.is_tile() && mark.is_obstacle());
        let width = if has_lettered_faces { 3 } else { 2 };
        for row in self.spot_rows() {
            let cells: Vec<String> = row.iter().map(|spot| format!("{spot:>width$}")).collect();
            writeln!(formatter, "{}", cells.join(" "))?;
        }
        Ok(())
    }
}

impl TryFrom<Vec<Vec<Spot>>> for Board {
    type Error = TextError;

    fn try_from(rows: Vec<Vec<Spot>>) -> Result<Self, TextError> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<Vec<Spot>> {
    fn from(board: Board) -> Self {
        board.spot_rows()
    }
}
