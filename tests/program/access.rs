//! The game through a screen reader's client library.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use lianliankan_core::rules::board::Cell;

use crate::player::{Player, board, solution, way};
use crate::screen::{NOTIFICATION, Screen};

#[test]
fn the_board_is_read_and_played_through_at_spi() {
    let player = Player::new();
    let window = player.start("play --mode classic --seed 7");
    let screen = player.see("Board, 10 columns and 8 rows");
    let game = player.classic(|_| true);

    let named: BTreeSet<_> = screen.tiles().map(|(name, cell)| (board(&game).face(cell).unwrap(), name)).collect();
    let names: BTreeSet<_> = named.iter().map(|&(_, name)| name).collect();
    assert_eq!((screen.tiles().count(), named.len(), names.len()), (80, 20, 20));
    assert!(named.contains(&(13, "Panda")));
    assert!(screen.0.iter().all(|element| !element.is_button() || !element.name.is_empty()));

    let [first, second] = solution(&game)[0];
    player.keys(&(way(Cell::default(), first) + "space"));
    player.see_that("the focus on the selected tile", |screen| {
        screen.focused().is_some_and(|tile| tile.checked && tile.tile().is_some_and(|(_, cell)| cell == first))
    });
    player.keys(&(way(first, second) + "Return"));
    let screen = player.see("Matched. Pairs left: 39.");
    assert_eq!(screen.find("Matched.").unwrap().role, NOTIFICATION);
    assert!(screen.focused().unwrap().name.starts_with("Empty, row"));
    player.quit(window);
}

#[test]
fn what_is_on_from_the_start_is_read_as_checked() {
    let player = Player::new();
    player.put("settings.json", r#"{"version": 3, "reduced_motion": true, "has_matched": true}"#);
    let window = player.start("");
    let see_checked = |expected: &[&str]| {
        player.see_that(&format!("{expected:?} checked"), |screen| {
            screen.0.iter().filter(|element| element.checked).map(|element| &element.name).eq(expected)
        });
    };
    see_checked(&["Music"]);
    player.press("Settings");
    see_checked(&["Music", "Show Toolbar"]);
    player.press("Preferences…");
    see_checked(&["Music", "100%", "System", "Reduce motion", "Normal", "Race your ghost", "General"]);
    player.press_each(&["Dark", "Reduce motion"]);
    see_checked(&["Music", "100%", "Dark", "Normal", "Race your ghost", "General"]);
    player.press("Close");
    player.quit(window);
}

#[test]
fn libatspi_finds_what_the_tests_own_reader_finds() {
    let player = Player::new();
    // A clock on show would differ between the two readings.
    player.put("settings.json", r#"{"relaxed": true, "has_matched": true}"#);
    let window = player.start("play --mode classic --seed 7");
    player.see("Board, 10 columns and 8 rows");
    player.keys("space");
    let script = concat!(env!("PROJECT_ROOT"), "/tests/program/read_screen.py");
    player.see_that("the same to both readers", |screen| {
        let output = player.command("timeout").args(["30", "/usr/bin/python3", script]).output().unwrap();
        let has_selection = screen.focused().is_some_and(|tile| tile.checked);
        has_selection && serde_json::from_slice(&output.stdout).is_ok_and(|other: Screen| other.0 == screen.0)
    });
    player.quit(window);
}

#[test]
fn the_language_follows_the_locale() {
    let player = Player::new();
    let window = player.open(player.command(crate::player::program()).env("LANGUAGE", "zh_CN"));
    assert!(player.see("经典").find("Score").is_none());
    player.quit(window);
}

#[test]
fn the_system_language_picks_a_translation_by_its_script() {
    let player = Player::new();
    for (system, score) in [
        ("zh_TW", "分數"),
        ("zh_HK", "分數"),
        ("zh_SG", "得分"),
        ("fi:zh_TW", "分數"),
        ("fi", "Score"),
        ("es_MX", "Puntos"),
    ] {
        let window = player.open(player.command(crate::player::program()).env("LANGUAGE", system));
        player.see(score);
        player.quit(window);
    }
}

#[test]
fn a_translation_that_the_player_has_released_comes_before_the_built_in_one() {
    let player = Player::new();
    let folder = player.path("translations");
    fs::create_dir_all(&folder).unwrap();
    let built_in = fs::read_to_string(concat!(env!("PROJECT_ROOT"), "/resources/translations/zh_TW.ts")).unwrap();
    fs::write(folder.join("zh_TW.ts"), built_in.replace("分數", "積分")).unwrap();
    let tools = Command::new("qmake6").args(["-query", "QT_HOST_BINS"]).output().unwrap().stdout;
    let lrelease = format!("{}/lrelease", String::from_utf8(tools).unwrap().trim());
    assert!(Command::new(lrelease).arg("-silent").arg(folder.join("zh_TW.ts")).status().unwrap().success());

    let window = player.open(player.command(crate::player::program()).env("LANGUAGE", "zh_TW"));
    assert!(player.see("積分").find("分數").is_none());
    player.quit(window);
}
