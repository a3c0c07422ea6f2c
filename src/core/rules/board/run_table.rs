//! A shift as a table, for boards that it has packed already.
//!
//! A match leaves two gaps in such a board, and only the tiles behind those move. Closing just these gaps is several
//! times faster than packing every run.

use super::cell::{Cell, Pair};
use super::face::{EMPTY, Face};
use super::shift::Shift;
use super::size::Size;

/// How a cell lies in its run.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The number of cells between this one and the end that is not the wall.
    cells_behind: u8,
    /// What to add to the cell's index for the next cell away from the wall.
    stride: i8,
}

pub(super) struct RunTable {
    size: Size,
    /// For each pass of the shift, the place of each cell, in reading order.
    passes: Vec<Vec<Place>>,
    /// The cell of each index, which spares a division.
    cells: Vec<Cell>,
}

impl RunTable {
    pub fn new(size: Size, shift: Shift) -> Self {
        let mut passes = Vec::new();
        let mut axis = None;
        shift.for_each_run(size, |run| {
            if axis != Some(run.axis) {
                axis = Some(run.axis);
                passes.push(vec![Place::default(); size.area()]);
            }
            let pass = passes.len() - 1;
            let index = |distance| size.index(run.axis.cell(run.line, run.offset(distance)));
            let length = run.end - run.start;
            for distance in 1..length {
                let stride = index(distance).wrapping_sub(index(distance - 1)) as i8;
                passes[pass][index(distance - 1)] = Place { cells_behind: length - distance, stride };
            }
        });
        Self { size, passes, cells: size.cells().collect() }
    }

    /// Whether the shift has one pass, and no tile lies behind this one in its run. Then no tile ever will.
    pub fn is_last_in_run(&self, faces: &[Face], cell: Cell) -> bool {
        let [places] = &self.passes[..] else { return false };
        let index = self.size.index(cell);
        let place = places[index];
        place.cells_behind == 0 || faces[index.wrapping_add_signed(place.stride.into())] == EMPTY
    }

    /// Takes a pair out of packed faces, packs them again, and returns the two cells that end up empty. Each step is
    /// reported as a face, the index that it leaves and the index that it takes.
    #[inline]
    pub fn remove(&self, faces: &mut [Face], pair: Pair, mut on_step: impl FnMut(Face, usize, usize)) -> Pair {
        let mut gaps = [self.size.index(pair[0]), self.size.index(pair[1])];
        for places in &self.passes {
            // Of two gaps in one run, the one nearer the wall must close last, or it would move the other.
            if places[gaps[0]].cells_behind > places[gaps[1]].cells_behind {
                gaps.swap(0, 1);
            }
            for gap in &mut gaps {
                let place = places[*gap];
                for _ in 0..place.cells_behind {
                    let behind = gap.wrapping_add_signed(place.stride.into());
                    let face = faces[behind];
                    if face == EMPTY {
                        break;
                    }
                    faces[*gap] = face;
                    on_step(face, behind, *gap);
                    *gap = behind;
                }
                faces[*gap] = EMPTY;
            }
        }
        // With no shift there is no pass that would have emptied the cells.
        faces[gaps[0]] = EMPTY;
        faces[gaps[1]] = EMPTY;
        [self.cells[gaps[0]], self.cells[gaps[1]]]
    }
}
