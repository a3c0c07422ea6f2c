//! Stored files that are damaged, edited, too large or cannot be written.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use serde_json::{Value, json};

use crate::patience::eventually;
use crate::player::{Player, Window, program};
use crate::screen::{ALERT, Screen};

const READ_AT_START: [&str; 5] =
    ["settings.json", "hall-of-fame.json", "progress.json", "autosave/five-snake.json", "autosave/classic.json"];
const READ_LATER: [&str; 5] =
    ["autosave/arcade.json", "autosave/journey.json", "autosave/free.json", "autosave/daily.json", "save.json"];

fn every_file() -> impl Iterator<Item = &'static str> {
    READ_AT_START.into_iter().chain(READ_LATER)
}

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(env!("PROJECT_ROOT")).join("tests/data/stored/v1").join(name)).unwrap()
}

fn edited(name: &str, edit: impl Fn(&mut Value)) -> String {
    let mut value = serde_json::from_str(&sample(name)).unwrap();
    edit(&mut value);
    value.to_string()
}

/// Starts the game through a shell that first runs `setup`.
fn start_after(player: &Player, setup: &str) -> Window {
    player.open(player.command("sh").args(["-c", &format!("{setup} \"$0\""), program()]))
}

/// Makes the game read every file, and collects its complaints.
fn problems(player: &Player, count: usize) -> Vec<String> {
    // A player whose settings cannot be read is taken for a new one.
    let is_ready = |screen: &Screen| screen.find("Pairs left: 40").or(screen.find("Skip")).is_some();
    if player.see_that("the board or the lesson's offer", is_ready).find("Skip").is_some() {
        player.press("Skip");
    }
    player.see("Pairs left: 40");
    player.keys("ctrl+g ctrl+l");
    let next = |more| if more > 0 { format!("Next ({more} more)") } else { "Dismiss".to_owned() };
    let read_and_dismiss = |more| {
        let screen = player.see(&next(more));
        player.press(&next(more));
        screen.0.into_iter().find(|element| element.role == ALERT).unwrap().name
    };
    (0..count).rev().map(read_and_dismiss).collect()
}

fn assert_each_is_kept_and_reported(names: &[&str], content: impl Fn(&str) -> String, cause: &str) {
    let player = Player::new();
    for name in names {
        player.put(name, content(name));
    }
    let window = player.start("");
    let problems = problems(&player, names.len());
    player.quit(window);
    for name in names {
        assert!(problems.iter().any(|text| text.contains(name) && text.contains(cause)), "{name}: {problems:#?}");
        assert_eq!(fs::read_to_string(player.path(&name.replace(".json", ".damaged-1.json"))).unwrap(), content(name));
    }
}

#[test]
fn truncated_files_are_kept_and_reported() {
    let half = |name: &str| sample(name).chars().take(sample(name).chars().count() / 2).collect();
    assert_each_is_kept_and_reported(&every_file().collect::<Vec<_>>(), half, "cut short");
}

#[test]
fn empty_files_are_kept_and_reported() {
    assert_each_is_kept_and_reported(&every_file().collect::<Vec<_>>(), |_| String::new(), "empty");
}

#[test]
fn impossible_games_are_kept_and_reported() {
    let games: Vec<_> = every_file().skip(3).collect();
    let impossible = |name: &str| {
        edited(name, |game| {
            game["level"] = json!(0);
            game["moves"] = json!([[7, 7], [7, 7]]);
        })
    };
    assert_each_is_kept_and_reported(&games, impossible, "is damaged");
}

#[test]
fn newer_files_are_never_overwritten() {
    let player = Player::new();
    let newer = |name: &str| edited(name, |file| file["version"] = json!(99));
    for name in every_file() {
        player.put(name, newer(name));
    }
    let window = player.start("");
    let problems = problems(&player, every_file().count());
    assert!(problems.iter().all(|text| text.contains("newer version")), "{problems:#?}");
    player.press_each(&["Daily and Puzzles", "Play"]);
    player.see("Pairs left: 56");
    player.keys("F6 ctrl+s ctrl+m");
    player.quit(window);
    assert!(every_file().all(|name| fs::read_to_string(player.path(name)).unwrap() == newer(name)));
}

#[test]
fn files_saved_by_an_editor_open() {
    let utf16 = |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let notepad = |text: String| format!("\u{FEFF}{}\r\n\r\n", text.replace('\n', "\r\n")).into_bytes();
    let hall: Value = serde_json::from_str(&sample("hall-of-fame.json")).unwrap();
    for save_as in [utf16 as fn(String) -> Vec<u8>, notepad] {
        let player = Player::new();
        for name in every_file().skip(1) {
            player.put(name, save_as(sample(name)));
        }
        player.put("settings.json", save_as(r#"{"version": 1, "show_toolbar": false, "has_matched": true}"#.into()));
        let window = player.start("");
        assert!(player.see("Paused").find("Toolbar").is_none());
        player.keys("ctrl+g ctrl+h");
        let screen = player.see(hall["tables"]["classic"][0]["name"].as_str().unwrap());
        assert!(screen.find("Dismiss").is_none() && screen.find("more)").is_none());
        player.keys("Escape");
        player.quit(window);
    }
}

#[test]
fn what_is_past_a_limit_is_refused_under_a_cap_on_memory() {
    let player = Player::new();
    for name in every_file() {
        player.put(name, "");
        File::options().write(true).open(player.path(name)).unwrap().set_len(2 << 30).unwrap();
    }
    let make_picture = "-v error -f lavfi -i color=black:14000x14000,format=monob -frames:v 1 vast.png";
    assert!(player.command("ffmpeg").args(make_picture.split(' ')).status().unwrap().success());

    let window = start_after(&player, "ulimit -d 500000; exec");
    let problems = problems(&player, every_file().count());
    assert!(problems.iter().all(|text| text.contains("larger than 4 MiB")), "{problems:#?}");
    player.press_each(&["Settings", "Tiles and Background…", "Picture…"]);
    player.see("Cancel");
    player.keys("ctrl+l");
    player.enter(&format!("{}/vast.png", player.home.display()));
    player.see("Cannot use “vast.png”. It has more than 30 megapixels.");
    player.quit(window);
}

fn assert_failed_writes_are_shown(break_writing: impl Fn(&Player) -> &'static str, cause: &str) {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.keys("ctrl+s");
    player.stored("save.json", |_| true);
    player.quit(window);
    let stored = || ["save.json", "autosave/classic.json", "settings.json"].map(|name| player.read(name));
    let before = stored();

    let mut window = start_after(&player, break_writing(&player));
    player.press("Resume");
    player.keys("F6 ctrl+m ctrl+s");
    assert!(player.see(&format!("save.json. {cause}")).find("Shuffle, 2 left").is_some());
    player.keys("ctrl+q");
    player.press("Quit Anyway");
    assert_eq!(window.exit_status().code(), Some(0));
    let errors = window.standard_error();
    assert!(errors.contains("save.json"), "{errors}");
    assert!(errors.lines().all(|line| line.starts_with("lianliankan: could not write ")), "{errors}");
    assert_eq!(stored(), before);
    set_folder_modes(&player, 0o755);
}

fn set_folder_modes(player: &Player, mode: u32) {
    for file in ["save.json", "autosave/classic.json", "settings.json"] {
        fs::set_permissions(player.path(file).parent().unwrap(), Permissions::from_mode(mode)).unwrap();
    }
}

/// A limit on file size fails a write as a full disk does, and needs no privilege.
#[test]
fn a_full_disk_is_reported_and_the_old_files_stay() {
    assert_failed_writes_are_shown(|_| "trap '' XFSZ; ulimit -f 0; exec", "The disk is full.");
}

#[test]
fn a_read_only_folder_is_reported_and_the_old_files_stay() {
    let make_read_only = |player: &Player| {
        set_folder_modes(player, 0o555);
        let is_root = fs::metadata(&player.home).unwrap().uid() == 0;
        if is_root { "exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override" } else { "exec" }
    };
    assert_failed_writes_are_shown(make_read_only, "Permission is denied.");
}

#[test]
fn a_folder_that_goes_missing_is_made_again() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.keys("F7");
    player.see("Paused");
    fs::rename(player.home.join(".local"), player.home.join("elsewhere")).unwrap();
    player.quit(window);
    assert_eq!(player.read("autosave/classic.json").unwrap()["score"], 100);
}

#[test]
fn two_copies_keep_each_others_records() {
    let first = Player::new();
    let second = Player::sharing_home_with(&first);
    let windows = [(&first, 2), (&second, 3)].map(|(player, pairs)| {
        let window = player.start("");
        player.see("Pairs left: 40");
        player.match_pairs(pairs);
        player.keys("F7");
        player.see("Paused");
        // Otherwise the second copy would resume the first one's game.
        fs::remove_file(player.path("autosave/classic.json")).unwrap();
        window
    });
    for ((player, name), window) in [(&first, "Ann"), (&second, "Bo")].into_iter().zip(windows) {
        player.keys("ctrl+n");
        player.press("End This Game");
        player.see("Your name");
        player.enter(name);
        player.press("Close");
        player.quit(window);
    }
    let rows = &first.read("hall-of-fame.json").unwrap()["tables"]["classic"];
    let rows: Vec<_> = rows.as_array().unwrap().iter().map(|row| format!("{} {}", row["name"], row["score"])).collect();
    assert_eq!(rows, [r#""Bo" 300"#, r#""Ann" 200"#]);
}

#[test]
fn a_bad_row_is_named_in_the_players_language_and_the_file_is_mended() {
    let player = Player::new();
    let original = edited("hall-of-fame.json", |hall| hall["tables"]["classic"][1]["score"] = json!("900"));
    player.put("hall-of-fame.json", &original);
    let window = player.open(player.command(program()).env("LANGUAGE", "zh_TW"));
    player.see("已略過：「tables › classic › 2 (Zoë)」。原始檔案已保留為「hall-of-fame.damaged-1.json」。");
    player.quit(window);
    assert_eq!(fs::read_to_string(player.path("hall-of-fame.damaged-1.json")).unwrap(), original);
    assert_eq!(player.read("hall-of-fame.json").unwrap()["tables"]["classic"].as_array().unwrap().len(), 1);
}

#[test]
fn a_thin_picture_with_a_name_that_is_not_text_becomes_the_background_under_a_cap_on_memory() {
    let player = Player::new();
    let make_picture = "-v error -f lavfi -i color=red:2x1080 -frames:v 1 thin.png";
    assert!(player.command("ffmpeg").args(make_picture.split(' ')).status().unwrap().success());
    let folder = player.home.join(OsStr::from_bytes(b"\xc9t\xe9"));
    fs::create_dir(&folder).unwrap();
    fs::rename(player.home.join("thin.png"), folder.join(OsStr::from_bytes(b"caf\xe9.png"))).unwrap();

    let window = start_after(&player, "ulimit -d 500000; exec");
    player.press_each(&[
        "Settings",
        "Tiles and Background…",
        "Picture…",
        "\u{fffd}t\u{fffd}",
        "Open",
        "caf\u{fffd}.png",
        "Open",
    ]);
    let [x, y] = player.see("Pairs left: 40").middle_of([4, 0].into());
    eventually("the table is red", || {
        player.pixels([x - 110, y], 2).iter().all(|&[red, green, _]| red > 200 && green < 40)
    });
    player.quit(window);
}
