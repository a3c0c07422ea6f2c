//! The `play` command and its options.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::Running;
use crate::folders::paths_in;
use crate::patience::eventually;
use crate::player::{Player, bare_command, program};

pub fn assert_one_line(command: &mut Command, status: i32, cause: &str) {
    let mut process = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    let ended = eventually(&format!("{command:?} ends"), || process.0.try_wait().unwrap());
    let message = io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    assert_eq!((ended.code(), message.lines().count()), (Some(status), 1), "{command:?}: {message}");
    assert!(message.contains(cause), "{command:?}: {message}");
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    let home = TempDir::new().unwrap();
    assert_one_line(&mut bare_command(program(), home.path()), 1, "could not connect to display");
    assert_one_line(bare_command(program(), home.path()).env("WAYLAND_DISPLAY", "none"), 1, "cannot open a window");
    assert_eq!(paths_in(&home).len(), 0);
}

#[test]
fn wrong_options_are_refused_before_any_window() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("odd.txt"), "1 1\n1 2\n").unwrap();
    for (arguments, cause) in [
        ("--mode chess", "five-snake"),
        ("--seed -1", "--seed"),
        ("--mode classic --difficulty hard", "belongs to --mode arcade"),
        ("--mode daily --seed 1", "the date"),
        ("--code 16x9", "looks like"),
        ("--code 16x9-down-7-v1 --shift left", "--shift"),
        ("--board odd.txt", "odd number"),
        ("--board missing.txt", "missing.txt"),
    ] {
        assert_one_line(bare_command(program(), home.path()).arg("play").args(arguments.split(' ')), 2, cause);
    }
}

#[test]
fn each_option_starts_its_game() {
    let player = Player::new();
    fs::write(player.home.join("mine.txt"), "1 2\n1 2\n").unwrap();
    for (arguments, title) in [
        ("--difficulty hard", "Arcade · Hard, Level 1 of 11"),
        ("--mode journey --seed 3", "Journey, Level 1 of 15 · no record"),
        ("--mode daily", "Daily, "),
        ("--shift left", "Slide left"),
        ("--mode five-snake", "Gomoku board"),
        ("--board mine.txt", "Free Play, 2×2 · no record"),
    ] {
        let window = player.start(&format!("play {arguments}"));
        player.see(title);
        player.quit(window);
    }
    assert_eq!(player.read("autosave/free.json").unwrap()["board"], json!([[1, 2], [1, 2]]));

    let dealt = player.command(program()).args("deal --size 16x9 --shift down --seed 7 --json".split(' ')).output();
    let dealt: Value = serde_json::from_slice(&dealt.unwrap().stdout).unwrap();
    let window = player.start(&format!("play --code {}", dealt["code"].as_str().unwrap()));
    player.stored("autosave/free.json", |game| game["board"] == dealt["board"]);
    player.quit(window);
}

#[test]
fn play_asks_before_it_replaces_a_game() {
    let player = Player::new();
    let window = player.start("");
    let game = player.match_pairs(1);
    player.quit(window);

    let window = player.start("play --mode classic");
    player.press("Keep Playing");
    player.see("Paused");
    player.quit(window);
    assert_eq!(player.classic(|_| true)["board"], game["board"]);
}

#[test]
fn kept_art_looks_as_it_was_drawn_and_a_stale_or_damaged_cache_is_replaced() {
    let player = Player::new();
    let cache = player.home.join(".cache/lianliankan/first-art");
    let is_kept = |damage: &[u8]| fs::read(&cache).is_ok_and(|bytes| bytes != damage);
    let look = |damage: &[u8]| {
        let window = player.start("play --mode classic --seed 7");
        let screen = player.see_that("the tiles", |screen| screen.tiles().count() == 80);
        eventually("the art is kept", || is_kept(damage));
        (player.pixels(screen.middle_of([4, 5].into()), 200), player.quit(window)).0
    };
    let drawn = look(b"");
    assert!(look(b"") == drawn);

    let kept = fs::read(&cache).unwrap();
    let stamp = kept.split_inclusive(|byte| *byte == b'\n').next().unwrap();
    let of_another_build = [b"0", &kept[1..]].concat();
    let cut_short = kept[..kept.len() / 2].to_vec();
    let junk = [stamp, &[0x7F; 64]].concat();
    // Most of the file is the background's pixels, so this leaves its structure whole.
    let mut zeroed = kept.clone();
    zeroed[kept.len() / 2..][..4096].fill(0);
    let mut one_bit_off = kept.clone();
    *one_bit_off.last_mut().unwrap() ^= 1;
    for damage in [of_another_build, cut_short, junk, zeroed, one_bit_off] {
        fs::write(&cache, &damage).unwrap();
        assert!(look(&damage) == drawn);
    }
}

#[test]
fn the_built_in_art_loads_no_image_plugin_but_its_own() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.keys("ctrl+g");
    player.see("Continue Classic");
    let mapped = fs::read_to_string(format!("/proc/{}/maps", window.process.0.id())).unwrap();
    let plugins: BTreeSet<_> = mapped.lines().filter_map(|line| Some(line.split_once("/imageformats/")?.1)).collect();
    assert_eq!(plugins, ["libqsvg.so"].into());
    player.quit(window);
}
