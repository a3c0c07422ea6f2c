//! How the remaining tiles slide after a match.

use std::fmt;
use std::str::FromStr;

use super::cell::{Axis, Cell};
use super::named::serde_as_text;
use super::occupancy::Occupancy;
use super::run::{Run, Toward};
use super::size::Size;

/// A way for tiles to slide. The upper and left halves take the middle row or column, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shift {
    /// Nothing moves.
    #[default]
    None,
    /// Every column packs down.
    Down,
    /// Every row packs left.
    Left,
    /// The upper half packs up, the lower half down.
    SplitVertical,
    /// The left half packs left, the right half right.
    SplitHorizontal,
    /// The upper and lower halves pack toward the middle.
    GatherVertical,
    /// The left and right halves pack toward the middle.
    GatherHorizontal,
    /// Whole rows of the upper half pack left, the others right.
    ShearHorizontal,
    /// Whole columns of the left half pack down, the others up.
    ShearVertical,
    /// Tiles slide as in `SplitHorizontal`, and then as in `SplitVertical`.
    Outward,
    /// Tiles slide as in `GatherHorizontal`, and then as in `GatherVertical`.
    Inward,
}

/// A name that no shift has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the shifts are {}", Shift::ALL.map(Shift::name).join(", "))]
pub struct UnknownShift;

/// How one pass packs the lines of an axis.
#[derive(Clone, Copy)]
enum Packing {
    Whole(Toward),
    /// The first and the second half of each line go their own ways.
    HalvesOfLines(Toward, Toward),
    /// The lines in the first and in the second half of the board go their own ways.
    HalvesOfBoard(Toward, Toward),
}

impl Shift {
    /// Every shift, in the order of the Arcade levels.
    pub const ALL: [Self; 11] = [
        Self::None,
        Self::Down,
        Self::Left,
        Self::SplitVertical,
        Self::SplitHorizontal,
        Self::GatherVertical,
        Self::GatherHorizontal,
        Self::ShearHorizontal,
        Self::ShearVertical,
        Self::Outward,
        Self::Inward,
    ];

    /// The name on the command line and in stored files.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Left => "left",
            Self::SplitVertical => "split-vertical",
            Self::SplitHorizontal => "split-horizontal",
            Self::GatherVertical => "gather-vertical",
            Self::GatherHorizontal => "gather-horizontal",
            Self::ShearHorizontal => "shear-horizontal",
            Self::ShearVertical => "shear-vertical",
            Self::Outward => "outward",
            Self::Inward => "inward",
        }
    }

    fn passes(self) -> &'static [(Axis, Packing)] {
        use Axis::{Columns, Rows};
        use Packing::{HalvesOfBoard, HalvesOfLines, Whole};
        use Toward::{End, Start};
        const SPLIT: Packing = HalvesOfLines(Start, End);
        const GATHER: Packing = HalvesOfLines(End, Start);

        match self {
            Self::None => &[],
            Self::Down => &[(Columns, Whole(End))],
            Self::Left => &[(Rows, Whole(Start))],
            Self::SplitVertical => &[(Columns, SPLIT)],
            Self::SplitHorizontal => &[(Rows, SPLIT)],
            Self::GatherVertical => &[(Columns, GATHER)],
            Self::GatherHorizontal => &[(Rows, GATHER)],
            Self::ShearHorizontal => &[(Rows, HalvesOfBoard(Start, End))],
            Self::ShearVertical => &[(Columns, HalvesOfBoard(End, Start))],
            Self::Outward => &[(Rows, SPLIT), (Columns, SPLIT)],
            Self::Inward => &[(Rows, GATHER), (Columns, GATHER)],
        }
    }

    /// The axis whose lines no tile ever leaves, if tiles slide along just one.
    pub(super) fn only_axis(self) -> Option<Axis> {
        match self.passes() {
            [(axis, _)] => Some(*axis),
            _ => None,
        }
    }

    /// Visits the runs in the order in which they are packed.
    #[inline]
    pub(super) fn for_each_run(self, size: Size, mut visit: impl FnMut(Run)) {
        for &(axis, packing) in self.passes() {
            let (line_count, length) = axis.orient(size.rows, size.columns);
            let middle = length.div_ceil(2);
            for line in 0..line_count {
                let mut visit = |start, end, toward| visit(Run { axis, line, start, end, toward });
                match packing {
                    Packing::Whole(toward) => visit(0, length, toward),
                    Packing::HalvesOfLines(first, second) => {
                        visit(0, middle, first);
                        visit(middle, length, second);
                    }
                    Packing::HalvesOfBoard(first, second) => {
                        visit(0, length, if line < line_count.div_ceil(2) { first } else { second });
                    }
                }
            }
        }
    }

    /// Whether the shift would move no tile.
    pub(super) fn has_packed(self, occupancy: &Occupancy) -> bool {
        let mut is_packed = true;
        self.for_each_run(occupancy.size(), |run| is_packed &= run.is_packed(occupancy));
        is_packed
    }

    /// Slides the tiles, and reports each step as `(from, to)`, where `to` was empty until then.
    /// A tile takes one step for each pass that moves it.
    pub(super) fn apply(self, occupancy: &mut Occupancy, mut on_step: impl FnMut(Cell, Cell)) {
        self.for_each_run(occupancy.size(), |run| {
            // A match disturbs few runs, so most are packed already.
            if !run.is_packed(occupancy) {
                run.pack(occupancy, &mut on_step);
            }
        });
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Shift {
    type Err = UnknownShift;

    fn from_str(text: &str) -> Result<Self, UnknownShift> {
        let is_named = |shift: &Self| shift.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(UnknownShift)
    }
}

serde_as_text!(Shift);
