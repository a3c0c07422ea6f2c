//! The ground that the snake moves over, and which parts of it are fair.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::iter::successors;

use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::{Heading, Point};

/// The number of free cells ahead of a new snake, where the stones leave that much room.
const RUN_UP: usize = 3;

/// Where a new snake lies.
pub struct Start {
    pub head: Point,
    pub tail: Point,
    pub heading: Heading,
}

/// A finished Gomoku board as the snake meets it: white stones block, and all else is open.
#[derive(Clone, Copy)]
pub struct Terrain<'a>(pub &'a Board);

impl Terrain<'_> {
    /// The next cell, unless a wall is in the way.
    pub fn next_cell(self, cell: Point, heading: Heading) -> Option<Point> {
        cell.offset(heading.step(), self.0.size())
    }

    pub fn is_open(self, cell: Point) -> bool {
        cell.is_within(self.0.size()) && self.0.stone_at(cell) != Some(Stone::White)
    }

    /// The first start from the top left whose run-up ends on a closed path, so that it is no trap.
    pub fn fair_start(self) -> Option<Start> {
        (1..=RUN_UP).rev().find_map(|run_up| {
            Point::all(self.0.size())
                .flat_map(|tail| Heading::ALL.map(|heading| (tail, heading)))
                .find_map(|(tail, heading)| self.start_at(tail, heading, run_up))
        })
    }

    fn start_at(self, tail: Point, heading: Heading, run_up: usize) -> Option<Start> {
        let mut straight_run =
            successors(Some(tail), |&cell| self.next_cell(cell, heading)).take_while(|&cell| self.is_open(cell));
        let head = straight_run.nth(1)?;
        let end = straight_run.nth(run_up - 1)?;
        self.circuits(end).contains(&end).then_some(Start { head, tail, heading })
    }

    /// The cells that can be reached from `origin` and lie on a closed path.
    pub fn circuits(self, origin: Point) -> BTreeSet<Point> {
        // Shortest routes form a tree. A second route to a cell closes a circuit, and every cell
        // of any circuit lies on one of those.
        let mut came_from = BTreeMap::from([(origin, origin)]);
        let mut frontier = VecDeque::from([origin]);
        let mut circuits = BTreeSet::new();
        while let Some(cell) = frontier.pop_front() {
            for next in self.open_neighbours(cell) {
                let Some(&other_parent) = came_from.get(&next) else {
                    came_from.insert(next, cell);
                    frontier.push_back(next);
                    continue;
                };
                if other_parent != cell && frontier.contains(&next) {
                    // On a grid both routes are equally long, so they meet if retraced in step.
                    let mut one = cell;
                    let mut other = other_parent;
                    while one != other {
                        circuits.extend([one, other]);
                        one = came_from[&one];
                        other = came_from[&other];
                    }
                    circuits.extend([one, next]);
                }
            }
        }
        circuits
    }

    fn open_neighbours(self, cell: Point) -> impl Iterator<Item = Point> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.next_cell(cell, heading))
            .filter(move |&next| self.is_open(next))
    }
}
