//! The snake and its food.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::body::Snake;
use super::terrain::Terrain;
use crate::rules::five_snake::point::Point;
use crate::rules::five_snake::random;

/// The outcome of one step of the snake.
pub enum Step {
    Moved,
    Ate(Point),
    HitWall,
    HitObstacle,
    HitItself,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub snake: Snake,
    /// The one food that is replaced when eaten.
    pub food: Option<Point>,
    pub extra_food: BTreeSet<Point>,
}

impl Course {
    /// Puts a snake at a fair start, if there is one, and keeps the `extra_food` that lies on [`fair_cells`].
    pub fn new(terrain: Terrain, extra_food: impl Iterator<Item = Point>) -> Option<Self> {
        let snake = Snake::new(terrain.fair_start()?);
        let fair = fair_cells(terrain, &snake);
        let extra_food = extra_food.filter(|cell| fair.contains(cell)).collect();
        Some(Self { snake, food: None, extra_food })
    }

    /// Replaces eaten food, unless the snake covers every fair cell.
    pub fn place_food(&mut self, terrain: Terrain, seed: u64) {
        if self.food.is_none() {
            let fair = fair_cells(terrain, &self.snake);
            let without_food: Vec<_> = fair.difference(&self.extra_food).copied().collect();
            let seed = random::derive(seed, self.snake.foods_eaten());
            self.food = random::pick(&without_food, seed).or_else(|| self.extra_food.pop_first());
        }
    }

    pub fn step(&mut self, terrain: Terrain) -> Step {
        self.snake.take_queued_turn();
        let Some(cell) = terrain.next_cell(self.snake.head(), self.snake.heading()) else {
            return Step::HitWall;
        };
        if !terrain.is_open(cell) {
            Step::HitObstacle
        } else if self.snake.would_bite(cell) {
            Step::HitItself
        } else if self.take_food(cell) {
            self.snake.grow_to(cell);
            Step::Ate(cell)
        } else {
            self.snake.slide_to(cell);
            Step::Moved
        }
    }

    /// Removes the food on a cell, and returns whether there was any.
    fn take_food(&mut self, cell: Point) -> bool {
        if self.food == Some(cell) {
            self.food = None;
            return true;
        }
        self.extra_food.remove(&cell)
    }

    /// Whether the snake is possible, and each food has a fair cell to itself.
    pub fn is_possible(&self, terrain: Terrain) -> bool {
        if !self.snake.is_possible(terrain) {
            return false;
        }
        let fair = fair_cells(terrain, &self.snake);
        let food_fits = self.food.is_none_or(|food| fair.contains(&food) && !self.extra_food.contains(&food));
        food_fits && self.extra_food.is_subset(&fair)
    }
}

/// The cells where food may lie: free ones on a closed path that the snake can reach, so that it can always leave
/// again.
fn fair_cells(terrain: Terrain, snake: &Snake) -> BTreeSet<Point> {
    let mut cells = terrain.circuits(snake.head());
    cells.retain(|&cell| !snake.covers(cell));
    cells
}
