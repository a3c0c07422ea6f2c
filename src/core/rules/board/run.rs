//! A stretch of a row or column whose tiles pack against one of its ends.

use super::cell::{Axis, Cell};
use super::occupancy::{Line, Occupancy, bit, offsets};

/// An end of a line: `Start` is the left or the top.
#[derive(Clone, Copy)]
pub(super) enum Toward {
    Start,
    End,
}

/// The offsets `start..end` of one line. The end that its tiles slide toward is its wall.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub axis: Axis,
    pub line: u8,
    pub start: u8,
    pub end: u8,
    pub toward: Toward,
}

impl Run {
    /// Every place of the run, filled or not.
    pub fn places(self) -> Line {
        bit(self.end) - bit(self.start)
    }

    /// The places that this many tiles fill once they are packed.
    pub fn packed(self, count: u8) -> Line {
        match self.toward {
            Toward::Start => bit(self.start + count) - bit(self.start),
            Toward::End => bit(self.end) - bit(self.end - count),
        }
    }

    /// The offset of the place at this distance from the wall.
    pub fn offset(self, distance: u8) -> u8 {
        match self.toward {
            Toward::Start => self.start + distance,
            Toward::End => self.end - 1 - distance,
        }
    }

    pub fn tiles(self, occupancy: &Occupancy) -> Line {
        occupancy.lines(self.axis)[usize::from(self.line)] & self.places()
    }

    /// Whether no gap lies between the wall and any tile.
    #[inline]
    pub fn is_packed(self, occupancy: &Occupancy) -> bool {
        let tiles = self.tiles(occupancy);
        let next_to_tiles = match self.toward {
            Toward::Start => tiles >> 1,
            Toward::End => tiles << 1,
        };
        next_to_tiles & self.places() & !tiles == 0
    }

    /// Packs the tiles against the wall, and reports each step as `(from, to)`.
    pub fn pack(self, occupancy: &mut Occupancy, on_step: &mut impl FnMut(Cell, Cell)) {
        let tiles = self.tiles(occupancy);
        let cell = |offset| self.axis.cell(self.line, offset);
        let count = tiles.count_ones() as u8;
        let in_place = match self.toward {
            Toward::Start => (tiles >> (self.start + 1)).trailing_ones(),
            Toward::End => (tiles << (Line::BITS - 1 - u32::from(self.end))).leading_ones(),
        } as u8;

        let mut source = in_place;
        for target in in_place..count {
            source += 1;
            while tiles & bit(self.offset(source)) == 0 {
                source += 1;
            }
            on_step(cell(self.offset(source)), cell(self.offset(target)));
        }
        for changed in offsets(tiles ^ self.packed(count)) {
            occupancy.toggle(cell(changed as u8));
        }
    }
}
