//! These tests check that a stored file loses only the part that is wrong, and that this part is named.

use std::fmt::Debug;
use std::fs;

use lianliankan_core::profile::{HallOfFame, Progress, Settings, TopTen};
use lianliankan_core::rules::tile_game::{Command, Outlook, TileGame};
use lianliankan_core::storage::{Document, Fault, Problem, read};
use serde_json::{Value, json};

use crate::home::{Home, parsed, put, sample};

fn edited(name: &str, edit: impl FnOnce(&mut Value)) -> Value {
    let mut file = serde_json::from_str(&sample(name)).unwrap();
    edit(&mut file);
    file
}

/// Reads a flawed file, checks that the original is kept, and returns the document and the parts that were lost.
#[track_caller]
fn salvaged<T: Document>(file: &Value) -> (T, Vec<String>) {
    let home = Home::new();
    let mut problems = Vec::new();
    put(&home.path("file.json"), file.to_string());
    let document = read(&home.path("file.json"), &mut problems).unwrap();
    let [Problem { fault: Fault::Flawed { lost, kept_as: Some(copy) }, .. }] = &problems[..] else {
        panic!("{problems:?}")
    };
    assert_eq!(fs::read_to_string(copy).unwrap(), file.to_string());
    (document, lost.iter().map(|place| place.as_str().into()).collect())
}

#[test]
fn a_bad_row_of_the_hall_of_fame_goes_alone() {
    let without_it = edited("hall-of-fame.json", |file| {
        file["tables"]["classic"].as_array_mut().unwrap().pop();
    });
    for (key, value) in
        [("score", json!("900")), ("score", json!(-1)), ("date", json!("2026/12/25")), ("date", Value::Null)]
    {
        let file = edited("hall-of-fame.json", |file| file["tables"]["classic"][1][key] = value);
        let expected = (parsed::<HallOfFame>(&without_it.to_string()), vec!["tables › classic › 2 (Zoë)".into()]);
        assert_eq!(salvaged(&file), expected);
    }
}

#[test]
fn an_edited_hall_of_fame_is_put_back_in_order_and_what_has_no_place_is_named() {
    let row = |score| json!({"name": format!(" no.\n{score} "), "score": score, "level": 1, "date": "2026-01-01"});
    let (hall, lost) =
        salvaged::<HallOfFame>(&json!({"tables": {"classic": (1..=11).map(row).collect::<Vec<_>>(), "clasic": []}}));
    let names: Vec<_> = hall.rows(TopTen::Classic).iter().map(|row| row.name.clone()).collect();
    assert_eq!(names, (2..=11).rev().map(|score| format!("no. {score}")).collect::<Vec<_>>());
    assert_eq!(lost, ["tables › clasic", "tables › classic › no. 1 (1)"]);
}

#[test]
fn a_bad_date_or_time_costs_the_progress_nothing_else() {
    let file = edited("progress.json", |file| {
        file["daily"]["cleared"].as_array_mut().unwrap().insert(0, "2026-02-30".into());
        file["journey"]["best_ms"]["third"] = 5.into();
        file["free"]["best_ms"]["4x4 none"] = "quick".into();
    });
    let (progress, lost) = salvaged::<Progress>(&file);
    assert_eq!(progress, parsed(&sample("progress.json")));
    assert_eq!(lost, ["daily › cleared › 1 (2026-02-30)", "free › best_ms › 4x4 none", "journey › best_ms › third"]);
}

#[test]
fn keys_are_read_in_any_letter_case() {
    fn check<T: Document + PartialEq + Debug>(name: &str, keys: &[&str]) {
        let capitalise =
            |text: String, key: &&str| text.replace(&format!("\"{key}\":"), &format!("\" {}\":", key.to_uppercase()));
        let home = Home::new();
        let mut problems = Vec::new();
        let text = keys.iter().fold(sample(name), capitalise);
        assert_ne!(text, sample(name));
        put(&home.path(name), text);
        assert_eq!((read(&home.path(name), &mut problems), problems), (Some(parsed::<T>(&sample(name))), vec![]));
    }
    check::<HallOfFame>("hall-of-fame.json", &["version", "tables", "classic", "score"]);
    check::<Progress>("progress.json", &["journey", "cleared", "best_ms"]);
    check::<Settings>("settings.json", &["appearance", "colour"]);
    check::<TileGame>("save.json", &["board", "undo"]);
}

#[test]
fn an_unknown_key_is_named_wherever_it_stands() {
    let file = edited("hall-of-fame.json", |file| file["tables"]["classic"][0]["note"] = "mine".into());
    assert_eq!(
        salvaged::<HallOfFame>(&file),
        (parsed(&sample("hall-of-fame.json")), vec!["tables › classic › 1 (Mei) › note".into()])
    );
    let file = json!({"apperance": "dark", "volume": 9, "lamp": true, "LAMP": false, "keys": {"hint": "Ctrl+", "undo": "F9", "fly": "F8"}});
    let (settings, lost) = salvaged::<Settings>(&file);
    assert_eq!(lost, ["LAMP", "apperance", "volume", "keys › fly", "keys › hint"]);
    assert_eq!((settings.lamp, &json!(settings)["keys"]["undo"]), (true, &json!("F9")));
}

#[test]
fn a_game_survives_the_loss_of_its_undo_list_or_its_hint() {
    let whole: TileGame = parsed(&sample("save.json"));
    for (pointer, part, can_undo, can_redo) in
        [("/undo/0/pair", "undo", false, true), ("/redo/0/board", "redo", true, false), ("/hint", "hint", true, true)]
    {
        for wrong in [json!("?"), json!([[0, 0], [0, 0]])] {
            let file = edited("save.json", |file| *file.pointer_mut(pointer).unwrap() = wrong);
            let (game, lost) = salvaged::<TileGame>(&file);
            assert_eq!(
                (game.board(), game.score(), game.clock(), lost),
                (whole.board(), whole.score(), whole.clock(), vec![part.into()])
            );
            assert_eq!([Command::Undo, Command::Redo].map(|command| game.check(command).is_ok()), [can_undo, can_redo]);
        }
    }
}

#[test]
fn a_verdict_in_a_file_is_not_trusted() {
    for verdict in [json!("lost"), json!({"winnable": [[[0, 0], [0, 1]]]})] {
        let file =
            edited("save.json", |file| (file["verdict"], file["undo"], file["redo"]) = (verdict, json!([]), json!([])));
        let game: TileGame = parsed(&file.to_string());
        assert_eq!((game.outlook(), game.hint().unwrap().outlook), (None, Outlook::Unsure));
    }
}
