//! These tests check that a saved game of Five & Snake loads whole, and that an impossible one is refused.

use std::collections::HashSet;
use std::mem::discriminant;

use lianliankan_core::rules::five_snake::{
    Command, FiveSnakeGame, Heading, InvalidGame, Phase, Point, Variant, choose_move,
};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{
    HARMLESS_WHITE, load, points, random, random_win, running, setup, way_to, win_gomoku, with_snake,
};

/// Picks a random command: mostly one that suits the game's phase, and otherwise one that may not.
fn next_command(game: &FiveSnakeGame, random: &mut Xoshiro256PlusPlus) -> Command {
    let point = Point::new(random.random_range(0..16), random.random_range(0..16));
    let heading = *Heading::ALL.choose(random).unwrap();
    if random.random_ratio(1, 20) {
        let any = [Command::Place(point), Command::Answer(point), Command::Proceed, Command::Steer(heading)];
        return *any.choose(random).unwrap();
    }
    match game.phase() {
        Phase::PlayerTurn => Command::Place(point),
        Phase::OpponentTurn => Command::Answer(choose_move(&game.opponent_turn().unwrap(), 20, &|| false).unwrap()),
        Phase::Running if random.random_ratio(4, 5) => {
            let way = game.food().and_then(|food| way_to(game, food));
            Command::Steer(way.map_or(heading, |way| way[0]))
        }
        Phase::Ready => Command::Steer(heading),
        Phase::Running if random.random_ratio(1, 10) => Command::Resume,
        Phase::Countdown(_) | Phase::Running => Command::Tick,
        _ => Command::Proceed,
    }
}

/// Returns up to 150 states that a seeded game passes through, from a won Gomoku on.
fn history(seed: u64) -> Vec<FiveSnakeGame> {
    let mut game = random_win(Variant::ALL[seed as usize % 2], seed as usize % 60, seed);
    let mut random = random(seed);
    let mut states = vec![game.clone()];
    while states.len() < 150 && !matches!(game.phase(), Phase::Over(_)) {
        game.apply(next_command(&game, &mut random));
        if states.last() != Some(&game) {
            states.push(game.clone());
        }
    }
    states
}

/// Returns the JSON pointers of the values within `value`. Of an array, only the first two items are included.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (format!("{path}/{key}"), child)).collect(),
        Value::Array(items) => (0..2).zip(items).map(|(index, child)| (format!("{path}/{index}"), child)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().flat_map(|(path, child)| pointers(child, &path).into_iter().chain([path])).collect()
}

/// Saves the game, replaces the value at a JSON pointer, and loads the result.
fn edited(game: &FiveSnakeGame, pointer: &str, value: Value) -> Result<FiveSnakeGame, String> {
    let mut saved = json!(game);
    *saved.pointer_mut(pointer).unwrap() = value;
    load(saved)
}

fn assert_refused(game: &FiveSnakeGame, cause: InvalidGame, edits: impl IntoIterator<Item = (&'static str, Value)>) {
    for (pointer, value) in edits {
        assert_eq!(edited(game, pointer, value.clone()), Err(cause.to_string()), "{pointer} = {value}");
    }
}

#[test]
fn every_state_of_play_loads_as_an_equal_game() {
    let mut phases = HashSet::new();
    for game in (0..60).flat_map(history) {
        let text = serde_json::to_string(&game).unwrap();
        assert_eq!(load(serde_json::from_str(&text).unwrap()).as_ref(), Ok(&game));
        phases.insert(discriminant(&game.phase()));
    }
    assert_eq!(phases.len(), 8, "every phase but the draw is met");
}

#[test]
fn impossible_moves_and_choices_are_refused() {
    let mut game = FiveSnakeGame::new(setup(Variant::Loop), 1);
    win_gomoku(&mut game, HARMLESS_WHITE);
    let after_the_five: Vec<_> = game.board().stones().iter().map(|stone| stone.0).chain([Point::new(0, 0)]).collect();
    let edits = [
        ("/moves/1", json!(Point::new(5, 7)), "taken"),
        ("/moves/1/x", json!(15), "off the board"),
        ("/moves", json!(after_the_five), "follows the winning"),
        ("/speed", json!(0), "speed 0"),
        ("/speed", json!(11), "speed 11"),
        ("/opponent", json!("wizard"), "wizard"),
    ];
    for (pointer, value, cause) in edits {
        let error = edited(&game, pointer, value).unwrap_err();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_phase_that_does_not_fit_is_refused() {
    let phases =
        |phases: Value| phases.as_array().unwrap().iter().map(|phase| ("/phase", phase.clone())).collect::<Vec<_>>();
    let fresh = FiveSnakeGame::new(setup(Variant::Loop), 1);
    let too_soon = json!(["opponent-turn", "gomoku-won", "gomoku-drawn", "running", {"over": "gomoku-lost"}]);
    assert_refused(&fresh, InvalidGame::Phase, phases(too_soon));

    let game = running(setup(Variant::Loop), HARMLESS_WHITE);
    let misfits = json!(["player-turn", "gomoku-won", "round-won", {"countdown": 0}, {"countdown": 4}]);
    assert_refused(&game, InvalidGame::Phase, phases(misfits));
    let missing = [("/course", Value::Null), ("/course/food", Value::Null), ("/moves", json!([]))];
    assert_refused(&game, InvalidGame::Phase, missing);
}

#[test]
fn an_impossible_snake_or_food_is_refused() {
    let edits = [
        ("/course/snake/head/x", json!(200)),
        ("/course/snake/head/y", json!(3)),
        ("/course/snake/segments", json!([])),
        ("/course/snake/segments", json!(points(&[(8, 11), (8, 12)]))),
        ("/course/snake/segments", json!(points(&[(8, 11), (7, 11), (8, 11)]))),
        ("/course/snake/heading", json!("left")),
        ("/course/snake/queued_turns", json!(["left"])),
        ("/course/snake/queued_turns", json!(["up", "left", "down"])),
        ("/course/food", json!(Point::new(8, 12))),
        ("/course/food", json!(Point::new(8, 11))),
        ("/course/food", json!(Point::new(15, 0))),
        ("/course/extra_food", json!([Point::new(0, 0)])),
    ];
    assert_refused(&with_snake(&[(9, 11), (8, 11)], Heading::Right), InvalidGame::Course, edits);
}

#[test]
fn progress_of_the_other_variant_is_refused() {
    let edits = [("/rounds_won", json!(1)), ("/variant", json!("loop"))];
    assert_refused(&running(setup(Variant::Score), HARMLESS_WHITE), InvalidGame::Variant, edits);
}

#[test]
fn a_damaged_game_is_refused_or_plays_on_within_the_rules() {
    let saved: Vec<_> = (0..20).flat_map(history).collect();
    let extremes = [json!(null), json!([]), json!(0), json!(14), json!(255), json!(u32::MAX), json!(u64::MAX)];
    let mut accepted = 0;
    let mut refused = 0;
    for seed in 0..3_000 {
        let mut random = random(seed);
        let game = saved.choose(&mut random).unwrap();
        let donor = json!(saved.choose(&mut random).unwrap());
        let pointer = pointers(&json!(game), "").choose(&mut random).unwrap().clone();
        let donated = donor.pointer(&pointer);
        let takes_donated = donated.is_some() && random.random_ratio(2, 3);
        let extreme = extremes.choose(&mut random);
        let value = if takes_donated { donated } else { extreme };
        let Ok(mut game) = edited(game, &pointer, value.unwrap().clone()) else {
            refused += 1;
            continue;
        };
        accepted += 1;
        for _ in 0..20 {
            if !game.apply(next_command(&game, &mut random)).is_empty() {
                assert_eq!(game.validate(), Ok(()), "seed {seed}");
                assert!(game.score() == 0 || game.rounds_won() == 0, "seed {seed}");
            }
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted and {refused} refused");
}
