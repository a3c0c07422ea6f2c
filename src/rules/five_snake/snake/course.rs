//! The snake and its food.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::body::Snake;
use super::terrain::Terrain;
use crate::rules::five_snake::point::Point;
use crate::rules::five_snake::random;

/// What comes of one step.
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
    /// A snake at a fair start, if there is one, with as much of `extra_food` as is fair too.
    pub fn new(terrain: Terrain, extra_food: impl Iterator<Item = Point>) -> Option<Self> {
        let snake = Snake::new(terrain.fair_start()?);
        let fair = fair_cells(terrain, &snake);
        let extra_food = extra_food.filter(|cell| fair.contains(cell)).collect();
        Some(Self { snake, food: None, extra_food })
    }

    /// Replaces eaten food, unless the snake covers every fair cell.
    pub fn serve_food(&mut self, terrain: Terrain, seed: u64) {
        if self.food.is_none() {
            let fair = fair_cells(terrain, &self.snake);
            let bare: Vec<_> = fair.difference(&self.extra_food).copied().collect();
            let seed = random::derive(seed, self.snake.meals());
            self.food = random::pick(&bare, seed).or_else(|| self.extra_food.pop_first());
        }
    }

    pub fn step(&mut self, terrain: Terrain) -> Step {
        self.snake.take_queued_turn();
        let Some(cell) = terrain.beyond(self.snake.head(), self.snake.heading()) else {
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

    fn take_food(&mut self, cell: Point) -> bool {
        self.food.take_if(|food| *food == cell).is_some() || self.extra_food.remove(&cell)
    }

    /// Whether the snake is possible, and each food has a fair cell to itself.
    pub fn is_possible(&self, terrain: Terrain) -> bool {
        self.snake.is_possible(terrain) && {
            let mut fair = fair_cells(terrain, &self.snake);
            self.food.iter().chain(&self.extra_food).all(|cell| fair.remove(cell))
        }
    }
}

/// Where food may lie: on a circuit, the snake can always leave it again.
fn fair_cells(terrain: Terrain, snake: &Snake) -> BTreeSet<Point> {
    let mut cells = terrain.circuits(snake.head());
    cells.retain(|&cell| !snake.covers(cell));
    cells
}
