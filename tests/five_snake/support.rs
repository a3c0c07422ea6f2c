//! These helpers set up games of Five & Snake in known positions,
//! and find fives and paths without the game's own searches.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::{BTreeSet, VecDeque};

use lianliankan_core::rules::five_snake::{
    Board, Command, Event, FiveSnakeGame, Heading, Phase, Point, Setup, Stone, Variant,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

pub const SIZE: u8 = 15;
pub const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// These white stones block neither black's five in `win_gomoku` nor the snake's start.
pub const HARMLESS_WHITE: [(u8, u8); 4] = [(8, 12), (10, 12), (12, 12), (12, 10)];

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn points(pairs: &[(u8, u8)]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn all_points(size: u8) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
}

/// Returns the point that lies `times` steps away, unless that is off the board.
pub fn shifted(point: Point, (dx, dy): (i8, i8), times: i8, size: u8) -> Option<Point> {
    let x = point.x.checked_add_signed(dx * times)?;
    let y = point.y.checked_add_signed(dy * times)?;
    (x < size && y < size).then_some(Point::new(x, y))
}

pub fn ahead(point: Point, heading: Heading) -> Option<Point> {
    shifted(point, heading.step(), 1, SIZE)
}

/// Returns every run of five points in a line.
pub fn all_fives(size: u8) -> impl Iterator<Item = Vec<Point>> {
    let starts = all_points(size).flat_map(|point| LINES.map(|step| (point, step)));
    starts.filter_map(move |(point, step)| (0..5).map(|times| shifted(point, step, times, size)).collect())
}

/// Returns whether `stone` on `point` would make five or more in a line.
pub fn makes_five(board: &Board, point: Point, stone: Stone) -> bool {
    let run = |step, sign: i8| {
        let cells = (1..5).map_while(|times| shifted(point, step, sign * times, board.size()));
        cells.take_while(|&cell| board.stone_at(cell) == Some(stone)).count()
    };
    LINES.into_iter().any(|step| run(step, 1) + run(step, -1) >= 4)
}

pub fn winning_points(board: &Board, stone: Stone) -> Vec<Point> {
    let vacant = all_points(board.size()).filter(|&point| board.stone_at(point).is_none());
    vacant.filter(|&point| makes_five(board, point, stone)).collect()
}

pub fn setup(variant: Variant) -> Setup {
    Setup { variant, ..Setup::default() }
}

/// Plays the stones in turn, black first.
pub fn play_stones(game: &mut FiveSnakeGame, black: &[Point], white: &[Point]) {
    for (index, &point) in black.iter().enumerate() {
        assert_eq!(game.apply(Command::Place(point))[0], Event::StonePlaced(point, Stone::Black));
        if let Some(&point) = white.get(index) {
            assert_eq!(game.apply(Command::Answer(point))[0], Event::StonePlaced(point, Stone::White));
        }
    }
}

/// Lets black win along the middle row, while white plays the four given points.
pub fn win_gomoku(game: &mut FiveSnakeGame, white: [(u8, u8); 4]) {
    play_stones(game, &points(&[(5, 7), (6, 7), (7, 7), (8, 7), (9, 7)]), &points(&white));
    assert_eq!(game.phase(), Phase::GomokuWon);
}

/// Takes a game from a won Gomoku to a running snake.
pub fn start_snake(game: &mut FiveSnakeGame) {
    game.apply(Command::Proceed);
    game.apply(Command::Steer(game.heading().unwrap()));
    assert_eq!(game.phase(), Phase::Running);
}

/// Returns a game whose snake is about to take its first step.
pub fn running(setup: Setup, white: [(u8, u8); 4]) -> FiveSnakeGame {
    let mut game = FiveSnakeGame::new(setup, 1);
    win_gomoku(&mut game, white);
    start_snake(&mut game);
    game
}

/// Returns a game that black has won along a random line, with up to `scattered` more stones of each colour.
pub fn random_win(variant: Variant, scattered: usize, seed: u64) -> FiveSnakeGame {
    let mut random = random(seed);
    let mut fives: Vec<_> = all_fives(SIZE).collect();
    fives.shuffle(&mut random);
    let (&last, four) = fives[0].split_last().unwrap();
    let mut spare: Vec<_> = all_points(SIZE).filter(|point| !fives[0].contains(point)).collect();
    spare.shuffle(&mut random);

    let mut game = FiveSnakeGame::new(setup(variant), seed);
    let mut take_spare = |game: &FiveSnakeGame, stone| {
        let index = spare.iter().position(|&point| !makes_five(game.board(), point, stone))?;
        Some(spare.remove(index))
    };
    for turn in 0..four.len() + scattered {
        let black = four.get(turn).copied().or_else(|| take_spare(&game, Stone::Black));
        let (Some(black), Some(white)) = (black, take_spare(&game, Stone::White)) else { break };
        play_stones(&mut game, &[black], &[white]);
    }
    game.apply(Command::Place(last));
    assert_eq!(game.phase(), Phase::GomokuWon);
    game
}

/// Returns the steps of a shortest path from `from` to `to` that avoids `blocked`.
pub fn route(from: Point, to: Point, blocked: &BTreeSet<Point>) -> Option<Vec<Heading>> {
    let mut seen = BTreeSet::from([from]);
    let mut frontier = VecDeque::from([(from, Vec::new())]);
    while let Some((cell, steps)) = frontier.pop_front() {
        if cell == to {
            return Some(steps);
        }
        for heading in Heading::ALL {
            let Some(next) = ahead(cell, heading) else { continue };
            if !blocked.contains(&next) && seen.insert(next) {
                frontier.push_back((next, [&steps[..], &[heading]].concat()));
            }
        }
    }
    None
}

pub fn head(game: &FiveSnakeGame) -> Point {
    game.snake().next().unwrap()
}

pub fn step(game: &mut FiveSnakeGame, heading: Heading) -> Vec<Event> {
    game.apply(Command::Steer(heading));
    game.apply(Command::Tick)
}

/// Returns the steps to `target` around the obstacles and the snake as it lies now.
pub fn way_to(game: &FiveSnakeGame, target: Point) -> Option<Vec<Heading>> {
    route(head(game), target, &game.obstacles().chain(game.snake()).collect())
}

/// Steers the snake to `target`, and returns the events of its last step.
pub fn go_to(game: &mut FiveSnakeGame, target: Point) -> Vec<Event> {
    let mut events = Vec::new();
    for heading in way_to(game, target).unwrap() {
        events = step(game, heading);
    }
    events
}

/// Parses and validates a saved game, as the program does.
pub fn load(saved: Value) -> Result<FiveSnakeGame, String> {
    let game: FiveSnakeGame = serde_json::from_value(saved).map_err(|error| error.to_string())?;
    game.validate().map_err(|error| error.to_string())?;
    Ok(game)
}

/// Returns a running game of Score whose snake lies on `cells`, head first.
/// Its only food is in the bottom right corner.
pub fn with_snake(cells: &[(u8, u8)], heading: Heading) -> FiveSnakeGame {
    let mut saved = json!(running(setup(Variant::Score), HARMLESS_WHITE));
    let cells = points(cells);
    saved["course"] = json!({
        "snake": {"head": cells[0], "segments": cells[1..], "heading": heading, "queued_turns": []},
        "food": Point::new(14, 14),
        "extra_food": [],
    });
    load(saved).unwrap()
}
