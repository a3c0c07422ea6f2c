//! These tests check that a bad setting takes its default and leaves the others alone,
//! and that older settings are read.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use lianliankan_core::profile::Settings;
use lianliankan_core::rules::five_snake::{Opponent, Variant};
use lianliankan_core::rules::tile_game::Difficulty;
use lianliankan_core::storage::Document;
use serde_json::{Value, json};

use crate::home::{Home, json_in, parsed, read_whole};
use crate::writing::write;

const SECOND_VERSION: &str = include_str!("../data/stored/v2/settings.json");

/// Returns the sample of version 2 as version 3 has it, with a locale for its language and one list of music files.
fn migrated() -> Value {
    let mut file: Value = serde_json::from_str(SECOND_VERSION).unwrap();
    let object = file.as_object_mut().unwrap();
    let mut music_files = vec![object.remove("music_file").unwrap()];
    music_files.extend(object.remove("more_music_files").unwrap().as_array().unwrap().clone());
    object.remove("knows_other_games").unwrap();
    file["music_files"] = music_files.into();
    file["language"] = "zh_CN".into();
    file["kde_tiles"] = Value::Null;
    file["desktop_menu_offered"] = false.into();
    file["text_scale"] = 100.into();
    file["relaxed"] = false.into();
    file["show_open_pairs"] = false.into();
    file["show_ghost"] = true.into();
    file["tile_back"] = "plain".into();
    file["together"] = json!({"rivals": ["casual"], "teams": false, "props": true, "map": null});
    file["relay"] = Value::Null;
    file["accepted_relays"] = json!([]);
    file["mute_phrases"] = false.into();
    file["player_face"] = 0.into();
    for (action, key) in
        [("open-pairs", ""), ("review", ""), ("recent-boards", ""), ("learn-to-play", ""), ("music-menu", "Alt+U")]
    {
        file["keys"][action] = key.into();
    }
    file["version"] = 3.into();
    file
}

/// Returns settings of the newest version, of which none has its default.
fn newest() -> Value {
    let mut file = migrated();
    file["kde_tiles"] = json!({"id": "default", "copy": {"folder": "tiles-2", "count": 36}});
    file["desktop_menu_offered"] = true.into();
    file["text_scale"] = 150.into();
    file["relaxed"] = true.into();
    file["show_open_pairs"] = true.into();
    file["show_ghost"] = false.into();
    file["tile_back"] = "coral".into();
    file["together"]["map"] = "heart".into();
    file["relay"] = "https://own.relay.test/".into();
    file["accepted_relays"] = json!(["https://own.relay.test/"]);
    file["mute_phrases"] = true.into();
    file["player_face"] = 13.into();
    file["last_folders"] = json!({"music": "/music"});
    file
}

/// Asserts that with `key` set to `value`, or left out, only that setting takes its default.
#[track_caller]
fn assert_falls_back_alone(key: &str, value: Option<&Value>) {
    let mut file = newest();
    file.as_object_mut().unwrap().remove("version");
    let mut expected = file.clone();
    expected[key] = json!(Settings::default())[key].clone();
    if (key, value) == ("effects_volume", None) {
        expected[key] = file["volume"].clone();
    }
    // A player whose own relay cannot be read is asked again before any relay is used.
    if key == "relay" && value.is_some_and(|value| !value.is_null()) {
        expected["accepted_relays"] = json!([]);
    }
    assert_ne!(expected, file, "the sample holds the default `{key}`");
    match value {
        Some(value) => file[key] = value.clone(),
        None => {
            file.as_object_mut().unwrap().remove(key);
        }
    }
    let mut lost = Vec::new();
    assert_eq!(json!(Settings::parse(file, &mut lost).unwrap()), expected, "{key}: {value:?}");
    assert!(lost.len() == 1 || value.is_none_or(Value::is_null), "{key}: {lost:?}");
}

#[test]
fn the_defaults_are_those_of_the_rules() {
    let settings = Settings::default();
    assert!(settings.is_valid() && settings.music && !settings.lamp);
    assert_eq!((settings.link_ms, settings.difficulty, settings.map), (125, Difficulty::Easy, None));
    assert_eq!((settings.variant, settings.opponent), (Variant::Loop, Opponent::Beginner));
    assert_eq!(u8::from(settings.snake_speed), 5);
}

#[test]
fn the_second_format_is_read_whole_and_written_as_the_third() {
    let home = Home::new();
    write(&home.folders.settings(), parsed::<Settings>(SECOND_VERSION));
    assert_eq!(json_in(&home.folders.settings()), migrated());
}

#[test]
fn a_setting_that_is_missing_or_of_the_wrong_kind_falls_back_alone() {
    for key in json!(Settings::default()).as_object().unwrap().keys() {
        for wrong in [None, Some(json!(null)), Some(json!(-1.5)), Some(json!({"a": 1})), Some(json!([[]]))] {
            assert_falls_back_alone(key, wrong.as_ref());
        }
    }
}

#[test]
fn a_setting_out_of_its_range_falls_back_alone() {
    let cases = [
        ("volume", json!(6)),
        ("link_ms", json!(1001)),
        ("text_scale", json!(110)),
        ("window_width", json!(0)),
        ("window_height", json!(60_000)),
        ("snake_speed", json!(0)),
        ("snake_speed", json!(11)),
        ("language", json!("中文")),
        ("map", json!("atlantis")),
        ("free_layout", json!({"built-in": "5x5"})),
        ("free_shift", json!("up")),
        ("background", json!({"colour": "#12345"})),
        ("background", json!({"scene": 16})),
        ("background", json!({"picture": "../save.json"})),
        ("own_tiles", json!({"folder": "..", "count": 3})),
        ("own_tiles", json!({"folder": "tiles", "count": 37})),
        ("kde_tiles", json!({"id": "default", "copy": {"folder": "..", "count": 36}})),
        ("relay", json!("ftp://own.relay.test/")),
        ("player_face", json!(37)),
        ("player_name", json!("two\nlines")),
    ];
    for (key, value) in cases {
        assert_falls_back_alone(key, Some(&value));
    }
}

#[test]
fn a_key_that_the_player_has_bound_is_not_taken_by_a_newer_action() {
    let settings = parsed::<Settings>(r#"{"version": 2, "keys": {"undo": "Alt+U"}}"#);
    assert_eq!([&json!(settings)["keys"]["undo"], &json!(settings)["keys"]["music-menu"]], ["Alt+U", ""]);
}

#[test]
fn stray_spaces_and_capitals_are_forgiven() {
    let typed = parsed::<Settings>(r#"{"difficulty": " Hard", "opponent": "MASTER", "player_name": "Mei "}"#);
    assert_eq!((typed.difficulty, typed.opponent, &*typed.player_name), (Difficulty::Hard, Opponent::Master, "Mei"));
}

#[test]
fn a_music_file_is_remembered_even_if_its_name_is_not_text() {
    for name in ["/music/茉莉花.ogg".into(), OsString::from_vec(b"/music/caf\xe9.mp3".to_vec())] {
        let home = Home::new();
        let file = PathBuf::from(name);
        write(&home.folders.settings(), Settings { music_files: vec![file.clone().into()], ..Settings::default() });
        let stored: Settings = read_whole(&home.folders.settings()).unwrap().unwrap();
        assert_eq!(stored.music_files[0].to_path(), file);
    }
}
