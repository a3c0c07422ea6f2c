//! The game that joins Gomoku and Snake into rounds.

mod moves;
mod phase;
mod validate;
mod view;

use serde::{Deserialize, Serialize};

use super::board::{Board, Stone};
use super::opponent::{Turn, choose_move};
use super::point::{Heading, Point};
use super::random;
use super::setup::{Opponent, Setup, Variant};
use super::snake::{Course, Step, Terrain};

pub use phase::{Ending, Phase};
pub use validate::InvalidGame;

const COUNTDOWN_TICKS: u8 = 3;
/// The positions that a hint examines: more than the Strong opponent does, and few enough to need no thread.
const HINT_NODES: u64 = 8000;

/// Something that happens to a game from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The player puts down a black stone.
    Place(Point),
    /// The opponent puts down a white stone.
    Answer(Point),
    /// Lifts the last black stone, and the answer to it.
    TakeBack,
    /// Asks where a black stone would do well.
    Hint,
    /// Leaves a result that is on show for the next scene.
    Proceed,
    /// Turns the snake at its next step, or at the one after if a turn is already waiting.
    Steer(Heading),
    /// The player is back from a pause, so a snake that was under way counts down again.
    Resume,
    /// [`FiveSnakeGame::tick_interval`] has passed.
    Tick,
}

/// Something that a command brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    StonePlaced(Point, Stone),
    TakenBack,
    Hinted(Point),
    SnakeMoved,
    Ate(Point),
    /// The phase changed. This is always a command's last event.
    Entered(Phase),
}

/// One game of Five & Snake. After deserialising one, [`validate`](Self::validate) it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FiveSnakeGame {
    #[serde(flatten)]
    setup: Setup,
    /// The seed is renewed for each round, so that repeating a win's moves does not repeat the win.
    seed: u64,
    rounds_won: u32,
    phase: Phase,
    #[serde(rename = "moves", with = "moves")]
    board: Board,
    course: Option<Course>,
}

impl FiveSnakeGame {
    /// A game at the player's first turn.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { setup, seed, rounds_won: 0, phase: Phase::PlayerTurn, board: Board::default(), course: None }
    }

    /// Carries out a command. One that is illegal or out of turn does nothing.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        let next = match (self.phase, command) {
            (Phase::PlayerTurn, Command::Place(point)) => self.place(point, Stone::Black, &mut events),
            (Phase::OpponentTurn, Command::Answer(point)) => self.place(point, Stone::White, &mut events),
            (_, Command::TakeBack) if self.can_take_back() => self.take_back(&mut events),
            (Phase::PlayerTurn, Command::Hint) => {
                if let Some(point) = self.hint_point() {
                    events.push(Event::Hinted(point));
                }
                self.phase
            }
            (Phase::Ready, Command::Steer(heading)) => self.start_moving(heading),
            (Phase::GomokuWon, Command::Proceed) => self.start_snake(),
            (Phase::GomokuDrawn | Phase::RoundWon, Command::Proceed) => self.start_gomoku(),
            (Phase::Countdown(_) | Phase::Running, Command::Steer(heading)) => self.steer(heading),
            (Phase::Countdown(_) | Phase::Running, Command::Resume) => Phase::Countdown(COUNTDOWN_TICKS),
            (Phase::Countdown(left @ 2..), Command::Tick) => Phase::Countdown(left - 1),
            (Phase::Countdown(_), Command::Tick) => Phase::Running,
            (Phase::Running, Command::Tick) => self.step(&mut events),
            (phase, _) => phase,
        };
        if next != self.phase {
            self.phase = next;
            events.push(Event::Entered(next));
        }
        events
    }

    fn start_gomoku(&mut self) -> Phase {
        self.seed = random::derive(self.seed, 0);
        self.board.clear();
        self.course = None;
        Phase::PlayerTurn
    }

    fn place(&mut self, point: Point, stone: Stone, events: &mut Vec<Event>) -> Phase {
        if self.board.place(point, stone).is_ok() {
            events.push(Event::StonePlaced(point, stone));
        }
        Phase::of_gomoku(&self.board)
    }

    fn take_back(&mut self, events: &mut Vec<Event>) -> Phase {
        while let Some(&(point, stone)) = self.board.stones().last() {
            if self.board.remove(point).is_err() || stone == Stone::Black {
                break;
            }
        }
        events.push(Event::TakenBack);
        Phase::PlayerTurn
    }

    fn hint_point(&self) -> Option<Point> {
        let turn = Turn { board: self.board.clone(), stone: Stone::Black, opponent: Opponent::Master, seed: self.seed };
        choose_move(&turn, HINT_NODES, &|| false)
    }

    fn start_snake(&mut self) -> Phase {
        let extra_food: Vec<Point> = match self.setup.variant {
            Variant::Loop => Vec::new(),
            Variant::Score => self.points_of(Stone::Black).collect(),
        };
        self.course = Course::new(Terrain(&self.board), extra_food.into_iter());
        self.place_food_then(Phase::Ready)
    }

    /// Starts the snake at the player's first steer, unless that would send it backwards.
    fn start_moving(&mut self, heading: Heading) -> Phase {
        self.steer(heading);
        let is_possible = self.heading().is_some_and(|facing| heading == facing || heading.crosses(facing));
        if is_possible { Phase::Running } else { Phase::Ready }
    }

    fn steer(&mut self, heading: Heading) -> Phase {
        if let Some(course) = &mut self.course {
            course.snake.steer(heading);
        }
        self.phase
    }

    fn step(&mut self, events: &mut Vec<Event>) -> Phase {
        let Some(course) = &mut self.course else {
            return self.phase;
        };
        match course.step(Terrain(&self.board)) {
            Step::HitWall => Phase::Over(Ending::HitWall),
            Step::HitObstacle => Phase::Over(Ending::HitObstacle),
            Step::HitItself => Phase::Over(Ending::HitItself),
            Step::Moved => {
                events.push(Event::SnakeMoved);
                Phase::Running
            }
            Step::Ate(cell) => {
                events.extend([Event::SnakeMoved, Event::Ate(cell)]);
                match self.setup.variant {
                    Variant::Loop => self.win(),
                    Variant::Score => self.place_food_then(Phase::Running),
                }
            }
        }
    }

    /// Places food and returns `next`. If no place is left for food, the player wins instead.
    fn place_food_then(&mut self, next: Phase) -> Phase {
        if let Some(course) = &mut self.course {
            course.place_food(Terrain(&self.board), self.seed);
        }
        if self.food().is_some() { next } else { self.win() }
    }

    fn win(&mut self) -> Phase {
        match self.setup.variant {
            Variant::Loop => {
                self.rounds_won = self.rounds_won.saturating_add(1);
                Phase::RoundWon
            }
            Variant::Score => Phase::Over(Ending::CourseCleared),
        }
    }

    fn points_of(&self, colour: Stone) -> impl Iterator<Item = Point> {
        let stones = self.board.stones().iter();
        stones.filter(move |&&(_, stone)| stone == colour).map(|&(point, _)| point)
    }
}
