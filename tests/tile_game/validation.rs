//! These tests check that a stored tile game is either refused or fit to play on.

use lianliankan_core::rules::board::{Random, Shift};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Ending, Phase, TileGame};
use serde_json::{Value, json};

use crate::play::*;

fn with_history(mut game: TileGame) -> TileGame {
    take_winning_pairs(&mut game, 7);
    game.apply(Command::Undo);
    game.apply(Command::Hint);
    game
}

#[test]
fn an_impossible_game_is_refused_with_the_value_at_fault() {
    let clock = |left_ms: Value| json!({"clock": {"started": true, "spent_ms": 0, "left_ms": left_ms}});
    let played = with_history(classic(1));
    let easy = arcade(Difficulty::Easy, 1);
    let cleared = vec![vec![0; 10]; 8];
    let cases = [
        (&played, json!({"level": 0}), "`level`"),
        (&easy, json!({"level": 12}), "`level`"),
        (&played, json!({"first_level": 2}), "`first_level`"),
        (&played, json!({"score": 4_000_000_000_u32}), "`score`"),
        (&played, json!({"score": -1}), "-1"),
        (&played, json!({"hints": 2_000_000}), "`hints`"),
        (&played, json!({"shuffles": 2_000_000}), "`shuffles`"),
        (&played, json!({"mode": "chess"}), "chess"),
        (&played, json!({"shift": "left"}), "`shift`"),
        (&played, json!({"day": "2026-01-01"}), "`day`"),
        (&daily("2026-01-01"), json!({"day": null}), "`day`"),
        (&easy, json!({"difficulty": "hard"}), "`source`"),
        (&own_board(&[&[1, 1]]), json!({"source": {"own-board": [[0, 0]]}}), "`source`"),
        (&played, clock(json!(u64::MAX)), "`clock`"),
        (&played, clock(Value::Null), "`clock`"),
        (&free(4, 4, Shift::None, 1), clock(json!(5)), "`clock`"),
        (&played, json!({"phase": "between-levels"}), "`phase`"),
        (&played, json!({"board": cleared}), "`phase`"),
        (&played, json!({"board": [[1, 1]]}), "`board`"),
        (&played, json!({"board": [[1, 2]]}), "odd"),
        (&played, json!({"board": classic(2).board()}), "`log`"),
        (&classic(1), json!({"board": classic(2).board()}), "`moves`"),
        (&classic(1), json!({"moves": [{"match": [[0, 0], [0, 0]]}]}), "`moves`"),
        (&classic(1), json!({"undone": [{"match": [[0, 0], [0, 0]]}]}), "`undone`"),
        (&classic(1), json!({"log": [[0, "undo", 0]]}), "`log`"),
        (&classic(1), json!({"log": [[0, "redo", 0]]}), "`log`"),
        (&played, json!({"dealt": [[1, 1]]}), "`dealt`"),
        (&played, json!({"dealt": classic(2).board()}), "`log`"),
        (&played, json!({"undone": [{"shuffle": played.board()}]}), "`undone`"),
    ];
    for (game, changes, cause) in cases {
        let refusal = loaded(&stored_with(game, changes.clone())).err();
        assert!(refusal.as_ref().is_some_and(|text| text.contains(cause)), "{changes}: {refusal:?}");
    }
}

#[test]
fn a_solution_or_hint_that_does_not_fit_is_forgotten() {
    let pair = json!([[0, 0], [200, 200]]);
    let game = with(&classic(1), json!({"solution": [pair], "hint": {"pair": pair, "outlook": "winnable"}}));
    assert_eq!((game.outlook(), game.hint(), game.board()), (None, None, classic(1).board()));
}

#[test]
fn a_stored_dead_end_is_dealt_with_as_in_play() {
    let dead_end: &[&[u8]] = &[&[1, 2], &[2, 1]];
    assert!(!with_tiles(&journey(1, 1), dead_end).is_dead_end());
    let no_shuffles = with(&classic(1), json!({"shuffles": 0}));
    assert_eq!(with_tiles(&no_shuffles, dead_end).phase(), Phase::Over(Ending::NoMoves));
}

/// Changes one value somewhere in `value`, as a careless or curious person might.
fn edit(value: &mut Value, others: &Value, random: &mut Random) {
    let deeper = random.below(8) > 0;
    match value {
        Value::Object(object) if deeper && !object.is_empty() => {
            let key = object.keys().nth(random.below(object.len())).unwrap().clone();
            match (random.below(10), others.get(&key)) {
                (0, _) => {
                    object.remove(&key);
                }
                (1..=3, Some(other)) => object[&key] = other.clone(),
                _ => edit(&mut object[&key], others, random),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let [first, second] = [(); 2].map(|()| random.below(items.len()));
            match random.below(8) {
                0 => items.truncate(first),
                1 => items.push(items[first].clone()),
                2..=4 => items.swap(first, second),
                _ => edit(&mut items[first], others, random),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) => {
            let numbers = [0, 1, 2, 11, 15, 37, 255, 1_000_000, i32::MAX as u64, u32::MAX.into(), u64::MAX];
            *value = numbers[random.below(numbers.len())].into();
        }
        _ => {
            let words = json!([null, "lost", "unknown", "between-levels", {"over": "victory"}, "inward", "free", []]);
            *value = words[random.below(8)].clone();
        }
    }
}

#[test]
fn an_edited_game_is_refused_or_can_be_played_on() {
    let mut games: Vec<TileGame> = every_mode(1).into_iter().chain(every_mode(2).map(with_history)).collect();
    games.push(own_board(ONE_MOVE_FROM_A_DEAD_END));
    for mut game in [classic(3), free(4, 4, Shift::Left, 3)] {
        clear_level(&mut game);
        games.push(game);
    }
    let files: Vec<Value> = games.iter().map(stored).collect();
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..4000 {
        let mut file = files[random.below(files.len())].clone();
        for _ in 0..=random.below(3) {
            edit(&mut file, &files[random.below(files.len())], &mut random);
        }
        let Ok(mut game) = loaded(&file) else { continue };
        accepted += 1;
        assert_eq!(TileGame::new(game.setup().clone(), 1).phase(), Phase::Playing);
        for _ in 0..40 {
            let command = random_command(&game, &mut random);
            game.apply(command);
            assert!(game.phase() != Phase::Playing || !game.board().is_cleared(), "{file}");
            assert!(game.hint().is_none_or(|hint| game.board().is_removable(hint.pair)), "{file}");
            assert!((1..=1000).contains(&game.clock().ms_until_next_second()), "{file}");
        }
    }
    assert!((500..3500).contains(&accepted), "{accepted}");
}
