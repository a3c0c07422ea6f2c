//! The snake itself: its cells, and the turns that it has yet to make.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::terrain::{Start, Terrain};
use crate::rules::five_snake::point::{Heading, Point};

const STARTING_LENGTH: usize = 2;
/// Two turns are enough for a U-turn within one step, and few enough that the snake never lags behind the keys.
const MAX_QUEUED_TURNS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snake {
    head: Point,
    /// The cells behind the head, from the neck to the tail.
    segments: VecDeque<Point>,
    heading: Heading,
    queued_turns: VecDeque<Heading>,
}

impl Snake {
    pub fn new(start: Start) -> Self {
        Self {
            head: start.head,
            segments: VecDeque::from([start.tail]),
            heading: start.heading,
            queued_turns: VecDeque::new(),
        }
    }

    pub fn head(&self) -> Point {
        self.head
    }

    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The snake's cells, from the head to the tail.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        std::iter::once(self.head).chain(self.segments.iter().copied())
    }

    pub fn covers(&self, point: Point) -> bool {
        self.cells().any(|cell| cell == point)
    }

    pub fn foods_eaten(&self) -> usize {
        self.cells().skip(STARTING_LENGTH).count()
    }

    /// Queues a turn to the left or right of the way that the snake will face by then.
    pub fn steer(&mut self, heading: Heading) {
        let before = self.queued_turns.back().unwrap_or(&self.heading);
        if heading.crosses(*before) && self.queued_turns.len() < MAX_QUEUED_TURNS {
            self.queued_turns.push_back(heading);
        }
    }

    pub fn take_queued_turn(&mut self) {
        if let Some(turn) = self.queued_turns.pop_front() {
            self.heading = turn;
        }
    }

    /// Whether a step to `cell` meets the body. The tail does not count, as it moves away in time.
    pub fn would_bite(&self, cell: Point) -> bool {
        self.segments.iter().rev().skip(1).any(|&segment| segment == cell)
    }

    pub fn grow_to(&mut self, cell: Point) {
        self.segments.push_front(self.head);
        self.head = cell;
    }

    pub fn slide_to(&mut self, cell: Point) {
        self.grow_to(cell);
        self.segments.pop_back();
    }

    /// Whether this is one unbroken body on open ground, which no turn folds back on itself.
    pub fn is_possible(&self, terrain: Terrain) -> bool {
        let distinct_cells: BTreeSet<Point> = self.cells().collect();
        let lies_in_the_open =
            distinct_cells.len() == self.cells().count() && self.cells().all(|cell| terrain.is_open(cell));
        let is_joined = self.cells().zip(&self.segments).all(|(cell, &next)| {
            let leads_on = |heading| terrain.next_cell(cell, heading) == Some(next);
            Heading::ALL.into_iter().any(leads_on)
        });
        let ahead = terrain.next_cell(self.head, self.heading);
        let faces_away = self.segments.front().is_some_and(|&neck| ahead != Some(neck));
        let headings = std::iter::once(&self.heading).chain(&self.queued_turns);
        let turns_are_legal = self.queued_turns.len() <= MAX_QUEUED_TURNS
            && headings.zip(&self.queued_turns).all(|(before, turn)| turn.crosses(*before));
        lies_in_the_open && is_joined && faces_away && turns_are_legal
    }
}
