//! Lines of at most two turns.
//!
//! Every such line runs along one tile's row, crosses to the other tile's row and runs along that,
//! or does the same with columns. Any of the three legs may have no length.

use super::cell::{Axis, Cell, Pair};
use super::occupancy::{Line, Occupancy, bit, offsets};

/// A cell, or a place on the ring around the board: -1, or one past the last row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub row: i8,
    pub column: i8,
}

/// The line that joins two tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The start, up to two corners, and the end.
    pub points: Vec<Point>,
}

impl Link {
    /// The shortest line between two different cells; among equals, the one with the fewest turns.
    pub(super) fn shortest(occupancy: &Occupancy, pair: Pair) -> Option<Self> {
        Axis::BOTH
            .into_iter()
            .flat_map(|axis| offsets(crossings(occupancy, axis, pair)).map(move |at| Self::crossing(axis, pair, at)))
            .min_by_key(|link| (link.steps(), link.points.len()))
    }

    /// The line whose middle leg lies at this offset.
    fn crossing(axis: Axis, [from, to]: Pair, offset: i8) -> Self {
        let corner = |cell| {
            let (line, _) = axis.line_and_offset(cell);
            let (row, column) = axis.orient(line as i8, offset);
            Point { row, column }
        };
        let mut points = if corner(from) == corner(to) {
            vec![from.into(), to.into()]
        } else {
            vec![from.into(), corner(from), corner(to), to.into()]
        };
        points.dedup();
        Self { points }
    }

    /// The length of the line, in cells.
    pub fn steps(&self) -> u8 {
        self.points.windows(2).map(|leg| leg[0].row.abs_diff(leg[1].row) + leg[0].column.abs_diff(leg[1].column)).sum()
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point { row: cell.row as i8, column: cell.column as i8 }
    }
}

/// Whether some line joins two different cells.
pub(super) fn can_link(occupancy: &Occupancy, pair: Pair) -> bool {
    crossings(occupancy, Axis::Rows, pair) != 0 || crossings(occupancy, Axis::Columns, pair) != 0
}

/// The offsets that both cells reach along their own lines, and where the way across is clear.
///
/// Left to itself the compiler does not inline this, and dealing then takes half as long again.
#[inline(always)]
fn crossings(occupancy: &Occupancy, axis: Axis, pair: Pair) -> Line {
    let lines = occupancy.lines(axis);
    let line_and_reach = |cell| {
        let (line, offset) = axis.line_and_offset(cell);
        (usize::from(line), reach(lines[usize::from(line)], offset))
    };
    // `map` on the array is not inlined, which costs the solver a tenth of its time.
    let (first, first_reach) = line_and_reach(pair[0]);
    let (second, second_reach) = line_and_reach(pair[1]);
    let mut open = first_reach & second_reach;
    for between in lines[first.min(second)..first.max(second)].iter().skip(1) {
        if open == 0 {
            break;
        }
        open &= !between;
    }
    open
}

/// The places that a link can reach from `offset` along its line: that offset, and the empty places on both sides as
/// far as the nearest tiles.
#[inline]
pub(super) fn reach(line: Line, offset: u8) -> Line {
    let lower = bit(offset) - 1;
    let tiles_above = line & !lower & !bit(offset);
    let below_next_tile = tiles_above.wrapping_sub(1) & !tiles_above;
    let up_to_previous_tile = Line::MAX.unbounded_shr((line & lower).leading_zeros());
    below_next_tile & !up_to_previous_tile
}
