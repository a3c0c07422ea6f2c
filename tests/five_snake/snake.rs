//! These tests cover Snake, which is the second half of a round of Five & Snake, in the variants Loop and Score.

use std::time::Duration;

use lianliankan_core::rules::five_snake::Heading::{Down, Left, Right, Up};
use lianliankan_core::rules::five_snake::{
    Command, Ending, Event, FiveSnakeGame, Heading, Phase, Point, Setup, Variant,
};

use crate::support::{
    HARMLESS_WHITE, SIZE, all_points, go_to, head, load, points, running, setup, start_snake, step, way_to, win_gomoku,
    with_snake,
};

/// Presses all the keys at once, and returns where the head is after each of the next three steps.
fn path_after(keys: &[Heading]) -> Vec<Point> {
    let mut game = with_snake(&[(5, 3), (4, 3)], Right);
    for &key in keys {
        assert_eq!(game.apply(Command::Steer(key)), []);
    }
    let mut advance = || {
        assert_eq!(game.apply(Command::Tick), [Event::SnakeMoved]);
        head(&game)
    };
    vec![advance(), advance(), advance()]
}

#[test]
fn the_snake_waits_at_the_top_left_for_the_first_steer_and_counts_down_after_a_pause() {
    let mut game = FiveSnakeGame::new(Setup::default(), 1);
    win_gomoku(&mut game, HARMLESS_WHITE);
    game.apply(Command::Proceed);
    for idle in [Command::Tick, Command::Resume, Command::Steer(Heading::Left)] {
        assert_eq!((game.apply(idle), game.phase(), game.tick_interval()), (vec![], Phase::Ready, None));
    }
    assert_eq!(game.apply(Command::Steer(Right)), [Event::Entered(Phase::Running)]);
    game.apply(Command::Resume);
    for next in [Phase::Countdown(2), Phase::Countdown(1), Phase::Running] {
        assert_eq!(game.tick_interval(), Some(Duration::from_secs(1)));
        assert_eq!(game.apply(Command::Tick), [Event::Entered(next)]);
        assert_eq!((game.snake().collect(), game.heading()), (points(&[(1, 0), (0, 0)]), Some(Right)));
    }
    assert_eq!(game.obstacles().collect::<Vec<_>>(), points(&HARMLESS_WHITE));
}

#[test]
fn the_key_that_starts_the_snake_steers_its_first_step() {
    let mut game = FiveSnakeGame::new(Setup::default(), 1);
    win_gomoku(&mut game, HARMLESS_WHITE);
    game.apply(Command::Proceed);
    game.apply(Command::Steer(Down));
    game.apply(Command::Tick);
    assert_eq!(head(&game), Point::new(1, 1));
}

#[test]
fn the_speed_is_steps_a_second() {
    for (speed, ms) in [(1, 1000), (5, 200), (10, 100)] {
        let game = running(Setup { speed: speed.try_into().unwrap(), ..Setup::default() }, HARMLESS_WHITE);
        assert_eq!(game.tick_interval(), Some(Duration::from_millis(ms)));
    }
}

#[test]
fn two_quick_key_presses_both_count() {
    assert_eq!(path_after(&[Down, Left]), points(&[(5, 4), (4, 4), (3, 4)]));
    assert_eq!(path_after(&[Up, Right]), points(&[(5, 2), (6, 2), (7, 2)]));
}

#[test]
fn reversing_is_ignored() {
    assert_eq!(path_after(&[Left]), points(&[(6, 3), (7, 3), (8, 3)]));
    assert_eq!(path_after(&[Down, Up]), points(&[(5, 4), (5, 5), (5, 6)]));
}

#[test]
fn a_held_or_ignored_key_does_not_delay_the_next() {
    assert_eq!(path_after(&[Right, Right, Left, Down, Down, Down, Left]), path_after(&[Down, Left]));
}

#[test]
fn a_wall_ends_the_game() {
    let edges = [(Right, (14, 3), (13, 3)), (Down, (3, 14), (3, 13)), (Left, (0, 3), (1, 3)), (Up, (3, 0), (3, 1))];
    for (heading, front, back) in edges {
        let mut game = with_snake(&[front, back], heading);
        assert_eq!(game.apply(Command::Tick), [Event::Entered(Phase::Over(Ending::HitWall))]);
        assert_eq!((game.snake().collect(), game.tick_interval()), (points(&[front, back]), None));
        assert_eq!(game.apply(Command::Tick), []);
    }
}

#[test]
fn a_white_stone_ends_the_game() {
    let mut game = with_snake(&[(7, 12), (6, 12)], Right);
    assert_eq!(game.apply(Command::Tick), [Event::Entered(Phase::Over(Ending::HitObstacle))]);
}

#[test]
fn its_own_body_ends_the_game_but_the_tail_moves_away_in_time() {
    let coil = [(3, 4), (4, 4), (4, 3), (3, 3), (2, 3)];
    assert_eq!(step(&mut with_snake(&coil, Left), Up), [Event::Entered(Phase::Over(Ending::HitItself))]);
    assert_eq!(step(&mut with_snake(&coil[..4], Left), Up), [Event::SnakeMoved]);
}

#[test]
fn in_loop_one_food_wins_the_round_and_gomoku_starts_again() {
    let mut game = FiveSnakeGame::new(setup(Variant::Loop), 1);
    let mut foods = Vec::new();
    for round in 1..=3 {
        win_gomoku(&mut game, HARMLESS_WHITE);
        start_snake(&mut game);
        assert_eq!(game.extra_food().count(), 0);
        let food = game.food().unwrap();
        assert_eq!(go_to(&mut game, food), [Event::SnakeMoved, Event::Ate(food), Event::Entered(Phase::RoundWon)]);
        assert_eq!(game.apply(Command::Proceed), [Event::Entered(Phase::PlayerTurn)]);
        assert_eq!((game.rounds_won(), game.score()), (round, 0));
        assert_eq!((game.board().stones().len(), game.snake().count(), game.food()), (0, 0, None));
        assert!(!foods.contains(&food), "the same moves gave the same course");
        foods.push(food);
    }
}

#[test]
fn in_score_each_food_scores_ten_times_the_speed_and_adds_a_segment() {
    for speed in [1, 5, 10] {
        let mut game = running(Setup { speed: speed.try_into().unwrap(), ..setup(Variant::Score) }, HARMLESS_WHITE);
        let mut meals = 0;
        while meals < 8 {
            let food = game.food().unwrap();
            for heading in way_to(&game, food).unwrap() {
                meals += step(&mut game, heading).iter().filter(|event| matches!(event, Event::Ate(_))).count();
                assert_eq!((game.score(), game.snake().count()), (10 * u32::from(speed) * meals as u32, 2 + meals));
            }
            assert_ne!(game.food().unwrap(), food);
        }
        assert_eq!((game.phase(), game.rounds_won()), (Phase::Running, 0));
    }
}

#[test]
fn in_score_the_black_stones_are_extra_food_that_is_not_replaced() {
    let mut game = running(setup(Variant::Score), HARMLESS_WHITE);
    let black = points(&[(5, 7), (6, 7), (7, 7), (8, 7), (9, 7)]);
    assert_eq!(game.extra_food().collect::<Vec<_>>(), black);
    assert_eq!(go_to(&mut game, black[0]), [Event::SnakeMoved, Event::Ate(black[0])]);
    assert_eq!(game.extra_food().collect::<Vec<_>>(), black[1..]);
}

#[test]
fn a_snake_that_leaves_no_place_for_food_has_won() {
    // White fills the end of the bottom row, and the snake winds through all else but the last cell.
    let mut saved = serde_json::json!(running(setup(Variant::Score), [(11, 14), (12, 14), (13, 14), (14, 14)]));
    let winding = all_points(SIZE).map(|Point { x, y }| Point::new(if y % 2 == 0 { x } else { SIZE - 1 - x }, y));
    let mut cells: Vec<_> = winding.take(usize::from(SIZE).pow(2) - 4).collect();
    cells.reverse();
    saved["course"] = serde_json::json!({
        "snake": {"head": cells[1], "segments": cells[2..], "heading": Right, "queued_turns": []},
        "food": cells[0],
        "extra_food": [],
    });
    let mut game = load(saved).unwrap();
    let cleared = Event::Entered(Phase::Over(Ending::CourseCleared));
    assert_eq!(game.apply(Command::Tick), [Event::SnakeMoved, Event::Ate(cells[0]), cleared]);
    assert_eq!((game.score(), game.validate()), (219 * 50, Ok(())));
}
