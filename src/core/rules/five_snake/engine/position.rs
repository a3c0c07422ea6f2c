//! A board together with all that the search asks about it, kept up to date stone by stone.

use std::sync::LazyLock;

use super::cell::{CELLS, Cell, CellSet, SIDE};
use super::lines::{Axis, Lines};
use super::model::{ByRole, Inputs, Model};
use super::pattern::{Pattern, PatternValue, PatternValues, Threat};
use super::score::{Score, WIN};
use super::shape::{Shape, Shapes};
use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::Point;
use crate::rules::five_snake::random;

/// A stone changes its own cell, and four each way along four lines.
const MAX_CHANGES: usize = 33;

/// The lookup tables that all positions share.
struct Tables {
    model: Model,
    shapes: Shapes,
    pattern_values: PatternValues,
    /// For each cell, those that a stone on it makes worth considering.
    surroundings: [CellSet; CELLS],
    /// A random number for each cell and colour (Zobrist hashing).
    keys: [[u64; 2]; CELLS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let model = Model::built_in();
    Tables {
        shapes: Shapes::new(),
        pattern_values: PatternValues::new(&model),
        model,
        surroundings: std::array::from_fn(|index| surroundings(Cell(index as u16).into())),
        keys: std::array::from_fn(|index| Stone::BOTH.map(|stone| random::derive(stone as u64, index))),
    }
});

/// The cells within two steps of `point` in any direction, and those three steps away along a line.
fn surroundings(point: Point) -> CellSet {
    let steps = (-3..=3_i8).flat_map(|dx| (-3..=3_i8).map(move |dy| (dx, dy)));
    steps
        .filter(|(dx, dy)| dx.abs().max(dy.abs()) <= 2 || (dx % 3 == 0 && dy % 3 == 0))
        .filter_map(|step| point.offset(step, SIDE).map(Cell::from))
        .collect()
}

/// What one side could make on each vacant cell.
#[derive(Clone)]
struct SidePatterns {
    patterns: [Pattern; CELLS],
    by_threat: [CellSet; Threat::COUNT],
    inputs: ByRole<Inputs>,
}

impl SidePatterns {
    fn update(&mut self, changes: &[(Cell, Pattern)], pattern_values: &PatternValues) {
        // A local copy can stay in vector registers.
        let mut inputs = self.inputs;
        for &(cell, pattern) in changes {
            let slot = &mut self.patterns[cell.index()];
            let old = pattern_values.of(*slot);
            *slot = pattern;
            let new = pattern_values.of(pattern);
            for (role, totals) in inputs.iter_mut().enumerate() {
                for (unit, total) in totals.iter_mut().enumerate() {
                    *total = total.wrapping_sub(old.inputs[role][unit]).wrapping_add(new.inputs[role][unit]);
                }
            }
            if new.threat != old.threat {
                self.by_threat[old.threat as usize].remove(cell);
                self.by_threat[new.threat as usize].insert(cell);
            }
        }
        self.inputs = inputs;
    }
}

/// A board with its side to move and its patterns. A move is tried on a copy, so nothing is ever undone.
#[derive(Clone)]
pub struct Position {
    tables: &'static Tables,
    mover: Stone,
    key: u64,
    stones: i32,
    lines: Lines,
    vacant: CellSet,
    near_stones: CellSet,
    sides: [SidePatterns; 2],
}

impl Position {
    pub fn new(board: &Board, mover: Stone) -> Self {
        let centre = Point::new(board.size() / 2, board.size() / 2);
        let mut position = Self {
            tables: &TABLES,
            mover,
            key: random::derive(board.size().into(), CELLS),
            stones: 0,
            lines: Lines::empty(board.size()),
            vacant: Point::all(board.size()).map(Cell::from).collect(),
            // The centre is always worth considering, which gives an empty board its move.
            near_stones: std::iter::once(Cell::from(centre)).collect(),
            sides: Stone::BOTH.map(|_| SidePatterns {
                patterns: [Pattern::default(); CELLS],
                by_threat: Default::default(),
                inputs: Default::default(),
            }),
        };
        for cell in position.vacant.iter() {
            // On an empty board, both sides have the same shapes.
            let shape = |axis| TABLES.shapes.of(position.lines.window(cell, axis), mover);
            let pattern =
                Axis::ALL.into_iter().fold(Pattern::default(), |pattern, axis| pattern.with(axis, shape(axis)));
            for side in &mut position.sides {
                side.update(&[(cell, pattern)], &TABLES.pattern_values);
            }
        }
        for &(point, stone) in board.stones() {
            position.place(point.into(), stone);
        }
        position
    }

    /// Builds the tables now, so that no search has to spend its time on them.
    pub fn prepare() {
        LazyLock::force(&TABLES);
    }

    /// Puts the mover's stone on a vacant cell, and passes the turn.
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.mover);
        self.mover = self.waiter();
    }

    fn place(&mut self, cell: Cell, stone: Stone) {
        self.key ^= self.tables.keys[cell.index()][stone as usize];
        self.stones += 1;
        self.vacant.remove(cell);
        self.near_stones = self.near_stones | self.tables.surroundings[cell.index()];

        // Each side's first change is to the cell itself, where nothing can be made any more.
        let mut changes = [[(cell, Pattern::default()); MAX_CHANGES]; 2];
        let mut counts = [1; 2];
        for axis in Axis::ALL {
            self.lines.place(cell, axis, stone);
            for (neighbour, window) in self.lines.vacant_around(cell, axis) {
                for side in Stone::BOTH {
                    let old = self.pattern(neighbour, side);
                    let new = old.with(axis, self.tables.shapes.of(window, side));
                    // About half of the patterns stay the same. Writing over those costs less than a mispredicted
                    // branch.
                    changes[side as usize][counts[side as usize]] = (neighbour, new);
                    counts[side as usize] += usize::from(new != old);
                }
            }
        }
        for (side, patterns) in self.sides.iter_mut().enumerate() {
            patterns.update(&changes[side][..counts[side]], &self.tables.pattern_values);
        }
    }

    /// The side whose turn it is.
    pub fn mover(&self) -> Stone {
        self.mover
    }

    /// The side whose turn it is not.
    pub fn waiter(&self) -> Stone {
        self.mover.other()
    }

    /// A hash of the board and whose turn it is.
    pub fn key(&self) -> u64 {
        if self.mover == Stone::Black { self.key } else { !self.key }
    }

    /// The number of stones on the board.
    pub fn stones(&self) -> i32 {
        self.stones
    }

    /// The score of a five that comes `plies` from here.
    pub fn win_in(&self, plies: i32) -> Score {
        WIN - self.stones - plies
    }

    /// The vacant cells that are close enough to the stones to matter.
    pub fn candidates(&self) -> CellSet {
        self.vacant & self.near_stones
    }

    /// The cells where `stone` would make exactly this threat, which is not [`Threat::None`].
    pub fn threats(&self, stone: Stone, threat: Threat) -> CellSet {
        self.sides[stone as usize].by_threat[threat as usize]
    }

    pub fn can_make(&self, stone: Stone, threat: Threat) -> bool {
        !self.threats(stone, threat).is_empty()
    }

    /// Whether the mover faces an open three, or anything else that one stone makes unstoppable.
    pub fn is_threatened(&self) -> bool {
        self.can_make(self.waiter(), Threat::OpenFour)
    }

    /// The cells where `stone` would make a four of any kind.
    pub fn fours(&self, stone: Stone) -> CellSet {
        let cells = |threat| self.threats(stone, threat);
        cells(Threat::Four) | cells(Threat::LinkedFour) | cells(Threat::FourThree) | cells(Threat::OpenFour)
    }

    /// The vacant cells that would join `cell` in a four of `stone`'s, and `cell` itself.
    pub fn partners_in_four(&self, cell: Cell, stone: Stone) -> CellSet {
        let patterns = &self.sides[stone as usize].patterns;
        let makes_four = |cell: Cell, axis| patterns[cell.index()].shape(axis) >= Shape::Four;
        let mut partners = CellSet::default();
        for axis in Axis::ALL.into_iter().filter(|&axis| makes_four(cell, axis)) {
            for (partner, _) in self.lines.vacant_around(cell, axis) {
                if makes_four(partner, axis) {
                    partners.insert(partner);
                }
            }
        }
        partners
    }

    pub fn pattern(&self, cell: Cell, stone: Stone) -> Pattern {
        self.sides[stone as usize].patterns[cell.index()]
    }

    pub fn pattern_value(&self, cell: Cell, stone: Stone) -> &PatternValue {
        self.tables.pattern_values.of(self.pattern(cell, stone))
    }

    /// How much better the mover stands, without looking ahead.
    pub fn evaluate(&self) -> Score {
        let [as_mover, _] = &self.sides[self.mover as usize].inputs;
        let [_, as_waiter] = &self.sides[self.waiter() as usize].inputs;
        self.tables.model.evaluate(as_mover, as_waiter) as Score
    }
}
