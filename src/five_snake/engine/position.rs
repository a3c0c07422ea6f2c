//! A board together with all that the search asks about it, kept up to date stone by stone.

use std::sync::LazyLock;

use super::cell::{CELLS, Cell, CellSet, SIDE};
use super::lines::{Axis, Lines, Window};
use super::pattern::{Appraisal, Appraisals, Pattern, Threat};
use super::score::{Score, WIN};
use super::shape::{Shape, Shapes};
use crate::five_snake::board::{Board, Stone};
use crate::five_snake::point::Point;
use crate::five_snake::random;

/// What is the same in every position.
struct Tables {
    shapes: Shapes,
    appraisals: Appraisals,
    /// For each cell, those that a stone on it makes worth considering.
    surroundings: [CellSet; CELLS],
    /// A random number for each cell and colour (Zobrist hashing).
    keys: [[u64; 2]; CELLS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    shapes: Shapes::new(),
    appraisals: Appraisals::new(),
    surroundings: std::array::from_fn(|index| surroundings(Cell(index as u16).into())),
    keys: std::array::from_fn(|index| Stone::BOTH.map(|stone| random::derive(stone as u64, index))),
});

/// Two steps in any direction, and a third along a line.
fn surroundings(point: Point) -> CellSet {
    let steps = (-3..=3_i8).flat_map(|dx| (-3..=3_i8).map(move |dy| (dx, dy)));
    steps
        .filter(|(dx, dy)| dx.abs().max(dy.abs()) <= 2 || (dx % 3 == 0 && dy % 3 == 0))
        .filter_map(|step| point.offset(step, SIDE).map(Cell::from))
        .collect()
}

/// What one side could make on each vacant cell.
#[derive(Clone)]
struct Prospects {
    patterns: [Pattern; CELLS],
    by_threat: [CellSet; Threat::COUNT],
    worth_to_mover: Score,
    worth_to_waiter: Score,
}

impl Prospects {
    fn set(&mut self, cell: Cell, pattern: Pattern, appraisals: &Appraisals) {
        let old = appraisals.of(std::mem::replace(&mut self.patterns[cell.index()], pattern));
        let new = appraisals.of(pattern);
        self.worth_to_mover += Score::from(new.worth_to_mover - old.worth_to_mover);
        self.worth_to_waiter += Score::from(new.worth_to_waiter - old.worth_to_waiter);
        if new.threat != old.threat {
            self.by_threat[old.threat as usize].remove(cell);
            self.by_threat[new.threat as usize].insert(cell);
        }
    }
}

/// A move makes a new position, so nothing is ever undone.
#[derive(Clone)]
pub struct Position {
    tables: &'static Tables,
    mover: Stone,
    key: u64,
    stones: i32,
    lines: Lines,
    vacant: CellSet,
    near_stones: CellSet,
    prospects: [Prospects; 2],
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
            near_stones: CellSet::from_iter([centre.into()]),
            prospects: Stone::BOTH.map(|_| Prospects {
                patterns: [Pattern::default(); CELLS],
                by_threat: Default::default(),
                worth_to_mover: 0,
                worth_to_waiter: 0,
            }),
        };
        for cell in position.vacant.iter() {
            for axis in Axis::ALL {
                position.reshape(cell, axis, position.lines.window(cell, axis));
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

    /// The position after the mover plays on a vacant cell.
    #[inline]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.place(cell, self.mover);
        next.mover = self.waiter();
        next
    }

    fn place(&mut self, cell: Cell, stone: Stone) {
        self.key ^= self.tables.keys[cell.index()][stone as usize];
        self.stones += 1;
        self.vacant.remove(cell);
        self.near_stones = self.near_stones | self.tables.surroundings[cell.index()];
        for prospects in &mut self.prospects {
            prospects.set(cell, Pattern::default(), &self.tables.appraisals);
        }
        for axis in Axis::ALL {
            self.lines.place(cell, axis, stone);
            for (neighbour, window) in self.lines.vacant_around(cell, axis) {
                self.reshape(neighbour, axis, window);
            }
        }
    }

    #[inline]
    fn reshape(&mut self, cell: Cell, axis: Axis, window: Window) {
        for stone in Stone::BOTH {
            let prospects = &mut self.prospects[stone as usize];
            let shape = self.tables.shapes.of(window, stone);
            let pattern = prospects.patterns[cell.index()].with(axis, shape);
            prospects.set(cell, pattern, &self.tables.appraisals);
        }
    }

    /// The side whose turn it is.
    pub fn mover(&self) -> Stone {
        self.mover
    }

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
        self.prospects[stone as usize].by_threat[threat as usize]
    }

    pub fn can_make(&self, stone: Stone, threat: Threat) -> bool {
        !self.threats(stone, threat).is_empty()
    }

    /// The cells where `stone` would make a four of any kind.
    pub fn fours(&self, stone: Stone) -> CellSet {
        let cells = |threat| self.threats(stone, threat);
        cells(Threat::Four) | cells(Threat::LinkedFour) | cells(Threat::FourThree) | cells(Threat::OpenFour)
    }

    /// The vacant cells that would join `cell` in a four of `stone`'s, and `cell` itself.
    pub fn partners_in_four(&self, cell: Cell, stone: Stone) -> CellSet {
        let patterns = &self.prospects[stone as usize].patterns;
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

    pub fn appraisal(&self, cell: Cell, stone: Stone) -> &Appraisal {
        self.tables.appraisals.of(self.prospects[stone as usize].patterns[cell.index()])
    }

    /// How much better the mover stands, without looking ahead.
    pub fn balance(&self) -> Score {
        self.prospects[self.mover as usize].worth_to_mover - self.prospects[self.waiter() as usize].worth_to_waiter
    }
}
