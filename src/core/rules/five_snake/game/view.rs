//! What a game shows to its caller.

use std::time::Duration;

use super::{FiveSnakeGame, Phase};
use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::opponent::Turn;
use crate::rules::five_snake::point::{Heading, Point};
use crate::rules::five_snake::random;
use crate::rules::five_snake::setup::{Setup, Variant};

const COUNTDOWN_INTERVAL: Duration = Duration::from_secs(1);

impl FiveSnakeGame {
    /// The variant, opponent and speed.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The result that counts in the Loop variant. It is 0 in the Score variant.
    pub fn rounds_won(&self) -> u32 {
        self.rounds_won
    }

    /// The result that counts in the Score variant. It is 0 in the Loop variant.
    pub fn score(&self) -> u32 {
        match self.setup.variant {
            Variant::Loop => 0,
            Variant::Score => self.setup.speed.points_per_food().saturating_mul(self.foods_eaten() as u32),
        }
    }

    /// This round's Gomoku board, with its stones and winning line. Snake leaves it unchanged.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn can_take_back(&self) -> bool {
        matches!(self.phase, Phase::PlayerTurn | Phase::OpponentTurn) && !self.board.stones().is_empty()
    }

    /// The number of Gomoku games that the player has won, in either variant.
    pub fn games_won(&self) -> u32 {
        // This round's win is part of `rounds_won` only once the snake has eaten.
        let has_uncounted_win = Phase::of_gomoku(&self.board) == Phase::GomokuWon && self.phase != Phase::RoundWon;
        self.rounds_won.saturating_add(has_uncounted_win.into())
    }

    /// The request for [`choose_move`](crate::rules::five_snake::choose_move), while it is white's turn.
    pub fn opponent_turn(&self) -> Option<Turn> {
        (self.phase == Phase::OpponentTurn).then(|| Turn {
            board: self.board.clone(),
            stone: Stone::White,
            opponent: self.setup.opponent,
            seed: random::derive(self.seed, self.board.stones().len()),
        })
    }

    /// The time from one [`Tick`](super::Command::Tick) to the next, while the game needs them.
    pub fn tick_interval(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown(_) => Some(COUNTDOWN_INTERVAL),
            Phase::Running => Some(self.setup.speed.step_time()),
            _ => None,
        }
    }

    /// The snake's cells, head first; none during Gomoku.
    pub fn snake(&self) -> impl Iterator<Item = Point> {
        self.course.iter().flat_map(|course| course.snake.cells())
    }

    /// The way that the snake faces. After a crash, it faces what it hit.
    pub fn heading(&self) -> Option<Heading> {
        self.course.as_ref().map(|course| course.snake.heading())
    }

    /// The red food.
    pub fn food(&self) -> Option<Point> {
        self.course.as_ref()?.food
    }

    /// The black stones that are still there to be eaten.
    pub fn extra_food(&self) -> impl Iterator<Item = Point> {
        self.course.iter().flat_map(|course| course.extra_food.iter().copied())
    }

    /// The white stones, which the snake must avoid.
    pub fn obstacles(&self) -> impl Iterator<Item = Point> {
        self.points_of(Stone::White)
    }

    pub(super) fn foods_eaten(&self) -> usize {
        self.course.as_ref().map_or(0, |course| course.snake.foods_eaten())
    }
}
