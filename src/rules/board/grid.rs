//! A grid of tiles, and the moves on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cell::{Cell, Pair};
use super::face::{EMPTY, Face, MAX_FACES};
use super::link::{Link, can_link};
use super::occupancy::Occupancy;
use super::shift::Shift;
use super::size::Size;
use super::text::{self, TextError, TextFault};

/// A tile's movement after a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

/// A grid of tiles, in which every face appears an even number of times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Face>>", into = "Vec<Vec<Face>>")]
pub struct Board {
    occupancy: Occupancy,
    /// One for each cell, in reading order.
    faces: Vec<Face>,
}

impl Board {
    /// Lays out tiles that the caller knows to be paired and within the size.
    pub(super) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Face)>) -> Self {
        let mut occupancy = Occupancy::new(size, []);
        let mut faces = vec![EMPTY; size.area()];
        for (cell, face) in tiles {
            occupancy.insert(cell);
            faces[size.index(cell)] = face;
        }
        Self { occupancy, faces }
    }

    /// Checks rows of faces, with 0 for an empty cell. An error's line is the row, counted from 1.
    pub fn from_rows(rows: &[Vec<Face>]) -> Result<Self, TextError> {
        let size = text::grid_size(rows)?;
        let tiles = size.cells().zip(rows.iter().flatten().copied());
        let tiles: Vec<_> = tiles.filter(|&(_, face)| face != EMPTY).collect();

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
        Ok(Self::new(size, tiles))
    }

    /// The faces row by row, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<Face>> {
        self.rows().map(<[Face]>::to_vec).collect()
    }

    fn rows(&self) -> impl Iterator<Item = &[Face]> {
        self.faces.chunks(self.size().columns.into())
    }

    pub fn size(&self) -> Size {
        self.occupancy.size()
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// Every cell's face or [`EMPTY`], in reading order.
    pub(super) fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The face in a cell, unless the cell is empty or off the board.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        let size = self.size();
        let face = size.contains(cell).then(|| self.faces[size.index(cell)]);
        face.filter(|&face| face != EMPTY)
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Face)> {
        self.occupancy.cells().map(|cell| (cell, self.faces[self.size().index(cell)]))
    }

    pub fn tile_count(&self) -> usize {
        self.occupancy.count()
    }

    pub fn is_cleared(&self) -> bool {
        self.occupancy.is_empty()
    }

    /// The line that removes a pair, if it is two equal tiles that can be joined.
    pub fn link(&self, pair: Pair) -> Option<Link> {
        self.are_twins(pair).then(|| Link::shortest(&self.occupancy, pair))?
    }

    /// Whether [`Board::link`] would find a line, at a fraction of its cost.
    pub fn is_removable(&self, pair: Pair) -> bool {
        self.are_twins(pair) && can_link(&self.occupancy, pair)
    }

    fn are_twins(&self, [first, second]: Pair) -> bool {
        first != second && self.face(first).is_some() && self.face(first) == self.face(second)
    }

    /// Removes a pair, slides the other tiles, and lists those that moved, each once.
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
            self.occupancy.remove(cell);
            self.faces[size.index(cell)] = EMPTY;
        }
        shift.apply(&mut self.occupancy, |from, to| {
            self.faces.swap(size.index(from), size.index(to));
            on_step(from, to);
        });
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

/// The text that board files hold.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let cells = row.iter().map(|&face| match face {
                EMPTY => " .".to_owned(),
                _ => format!("{face:2}"),
            });
            writeln!(formatter, "{}", cells.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

impl TryFrom<Vec<Vec<Face>>> for Board {
    type Error = TextError;

    fn try_from(rows: Vec<Vec<Face>>) -> Result<Self, TextError> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<Vec<Face>> {
    fn from(board: Board) -> Self {
        board.to_rows()
    }
}
