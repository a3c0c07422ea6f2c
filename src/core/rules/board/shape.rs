//! A map that can be dealt.

use serde::{Deserialize, Serialize};

use super::cell::Cell;
use super::field::Field;
use super::link::can_link;
use super::mark::Mark;
use super::random::Random;
use super::removal_order::{Step, find_removal_order};
use super::shift::Shift;
use super::size::Size;
use super::sketch::Sketch;
use super::text::{self, Line, TextError, TextFault};

/// A map with an even number of tiles, for which the dealer has found a way to clear them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Sketch", into = "Sketch")]
pub struct Shape {
    field: Field,
}

/// Why a sketch cannot be dealt, and the cells that are to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub fault: TextFault,
    pub cells: Vec<Cell>,
}

impl Shape {
    /// A full rectangle. A size past the limits is cut down, and an odd one loses its last cell.
    pub fn rectangle(size: Size) -> Self {
        let size = Size::clamped(size.columns.into(), size.rows.into());
        Self { field: Field::new(size, size.cells().take(size.area() / 2 * 2).map(|cell| (cell, Mark::Tile))) }
    }

    /// Checks that a sketch can be dealt.
    pub fn of(sketch: &Sketch) -> Result<Self, Flaw> {
        let shape = Self::unchecked(sketch);

        let count = shape.tile_count();
        if count == 0 {
            return Err(Flaw { fault: TextFault::NoTiles, cells: Vec::new() });
        }
        if sketch.count(Mark::Lock) > 0 && sketch.count(Mark::Key) == 0 {
            let locks = sketch.marks().filter(|&(_, mark)| mark == Mark::Lock).map(|(cell, _)| cell);
            return Err(Flaw { fault: TextFault::NoKey, cells: locks.collect() });
        }
        if shape.has_obstacles() {
            let cells = never_thawing(&shape.field);
            if !cells.is_empty() {
                return Err(Flaw { fault: TextFault::NeverThaws, cells });
            }
            // A single tile has no partner either, but its fault is the odd count.
            let cells = if count > 1 { walled_in(&shape.field) } else { Vec::new() };
            if !cells.is_empty() {
                return Err(Flaw { fault: TextFault::WalledIn, cells });
            }
            let cells = keys_out_of_reach(&shape.field);
            if !cells.is_empty() {
                return Err(Flaw { fault: TextFault::KeyOutOfReach, cells });
            }
        }
        if count % 2 == 1 {
            let last_tile = shape.cells().skip(count - 1).collect();
            return Err(Flaw { fault: TextFault::OddTiles { count }, cells: last_tile });
        }
        if shape.has_obstacles()
            && let Err(cells) = shape.find_fallback_order()
        {
            return Err(Flaw { fault: TextFault::NoDeal, cells });
        }
        Ok(shape)
    }

    /// Checks a sketch, and leaves out the empty rows and columns around it. A flaw names cells of the untrimmed
    /// sketch.
    pub fn of_drawing(sketch: &Sketch) -> Result<Self, Flaw> {
        let corner = sketch.drawn_area().0;
        Self::of(&sketch.trimmed())
            .map_err(|flaw| Flaw { cells: flaw.cells.iter().map(|cell| cell.offset_by(corner)).collect(), ..flaw })
    }

    /// Skips the checks. Only the built-in maps may use this, because the tests check them.
    pub(super) fn unchecked(sketch: &Sketch) -> Self {
        Self { field: Field::new(sketch.size(), sketch.marks()) }
    }

    /// Reads the contents of a map file.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        Self::read(&text::lines(&text::decode(bytes)?))
    }

    pub(super) fn read(lines: &[Line]) -> Result<Self, TextError> {
        Sketch::read(lines, Self::try_from)
    }

    /// A fixed order of moves that clears the shape, for a deal whose own random search finds none.
    pub(super) fn fallback_order(&self) -> Vec<Step> {
        self.find_fallback_order().expect("it was found when the shape was made")
    }

    fn find_fallback_order(&self) -> Result<Vec<Step>, Vec<Cell>> {
        find_removal_order(&self.field, Shift::None, &mut Random::new(0))
    }

    pub fn size(&self) -> Size {
        self.field.size()
    }

    pub fn tile_count(&self) -> usize {
        self.field.tile_count()
    }

    /// The cells that get a tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.field.tiles()
    }

    /// Whether the shape has obstacles, and so cannot slide.
    pub fn has_obstacles(&self) -> bool {
        self.field.has_obstacles()
    }

    pub fn sketch(&self) -> Sketch {
        Sketch::new(self.size(), |cell| self.field.mark(cell))
    }

    pub(super) fn field(&self) -> &Field {
        &self.field
    }
}

/// The iced tiles to which no chain of neighbours leads from a tile without ice.
fn never_thawing(field: &Field) -> Vec<Cell> {
    let mut field = field.replacing(Mark::Lock, Mark::Tile);
    while field.free_tiles().next().is_some() {
        for cell in field.free_tiles() {
            field.remove_tile(cell);
        }
    }
    field.tiles().collect()
}

/// The tiles that would reach no other even if only the stones were in the way.
fn walled_in(field: &Field) -> Vec<Cell> {
    let stones = Field::new(field.size(), field.marks().filter(|&(_, mark)| mark == Mark::Stone));
    let has_partner = |tile| field.tiles().any(|other| other != tile && can_link(stones.filled(), [tile, other]));
    field.tiles().filter(|&tile| !has_partner(tile)).collect()
}

/// The keys that would stay behind their locks even if any two tiles could be matched.
fn keys_out_of_reach(field: &Field) -> Vec<Cell> {
    if !field.marks().any(|(_, mark)| mark == Mark::Lock) {
        return Vec::new();
    }
    let pairs = field
        .tiles()
        .flat_map(|first| field.tiles().filter(move |&second| first < second).map(move |second| [first, second]));
    let left = field.left_after_matching_freely(pairs.collect());
    left.tiles().filter(|&cell| left.mark(cell) == Mark::Key).collect()
}

impl TryFrom<Sketch> for Shape {
    type Error = TextError;

    fn try_from(sketch: Sketch) -> Result<Self, TextError> {
        Self::of(&sketch).map_err(|Flaw { fault, cells }| TextError {
            line: cells.first().map(|cell| usize::from(cell.row) + 1),
            fault,
        })
    }
}

impl From<Shape> for Sketch {
    fn from(shape: Shape) -> Self {
        shape.sketch()
    }
}
