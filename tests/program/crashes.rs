//! The program is killed, frozen, or has its clock set.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use lianliankan_core::rules::board::{Cell, Random};
use serde_json::Value;

use crate::desktop::Running;
use crate::folders::names_in;
use crate::player::{Player, board, clicks, program, solution};

/// The number of kills is small by default. scripts/soak asks for many more.
fn kills() -> usize {
    env::var("KILLS").map_or(21, |count| count.parse().unwrap())
}

fn hall_scores(player: &Player) -> Vec<u64> {
    let hall = player.read("hall-of-fame.json").unwrap_or_default();
    hall["tables"]["classic"].as_array().into_iter().flatten().map(|row| row["score"].as_u64().unwrap()).collect()
}

fn score(game: &Value) -> u64 {
    game["score"].as_u64().unwrap()
}

#[test]
fn killed_at_random_moments_it_keeps_every_record_and_move() {
    let player = Player::new();
    let mut random = Random::new(7);
    let mut window = player.start("");
    let screen = player.see("Pairs left: 40");
    let places: BTreeMap<Cell, [i32; 2]> = screen.tiles().map(|(_, cell)| (cell, screen.middle_of(cell))).collect();

    for round in 0..kills() {
        let game = player.classic(|_| true);
        let records = hall_scores(&player);
        let pairs = solution(&game);
        let moves = &pairs[..pairs.len().saturating_sub(1).min(4)];
        let resume = if game["clock"]["started"] == true { "key F7 " } else { "" };
        let play = format!("{resume}{}", clicks(moves.iter().flatten().map(|cell| places[cell])));
        // Giving a game up enters it in the hall of fame. Ctrl+M keeps the settings being written too.
        let waits = round % 4 == 0;
        let gives_up = if waits { round % 8 == 4 } else { pairs.len() < 10 + random.below(20) };
        let input = play + if gives_up && !waits { "key ctrl+n sleep 0.15 key Tab Return" } else { "key ctrl+m" };

        if waits {
            player.xdotool(&input).unwrap();
            player.see(&format!("Pairs left: {}", pairs.len() - moves.len()));
            if gives_up {
                player.keys("ctrl+n");
                player.press("End This Game");
                player.see("Pairs left: 40");
            }
            sleep(Duration::from_secs(1));
        }
        let typist =
            (!waits).then(|| Running(player.command("xdotool").args(input.split_whitespace()).spawn().unwrap()));
        sleep(Duration::from_millis(random.below(if gives_up { 350 } else { 120 }) as u64));
        let seen = player.classic(|_| true);
        window.kill();
        // xdotool must finish, or a key would stay down.
        if let Some(mut typist) = typist {
            assert!(typist.0.wait().unwrap().success());
        }

        let kept = player.classic(|_| true);
        let records_now = hall_scores(&player);
        assert!(records_now.len() >= records.len() && records.iter().zip(&records_now).all(|(old, new)| new >= old));
        if kept["id"] == game["id"] {
            let made = (score(&kept) - score(&game)) as usize / 100;
            assert!(score(&kept) >= score(&seen) && (!waits || made == moves.len()), "round {round} lost a move");
            assert_eq!(board(&kept).tile_count(), 2 * (pairs.len() - made));
        } else {
            let is_outranked = records_now.len() == 10 && records_now[9] >= score(&game);
            assert!(gives_up && (records_now != records || is_outranked), "round {round} lost a record");
        }
        window = player.start("");
    }

    player.quit(window);
    assert!(hall_scores(&player).len() >= 3, "games were finished on the way");
    for file in ["settings.json", "hall-of-fame.json", "autosave/classic.json"] {
        let folder = player.path(file).with_file_name("");
        let names = names_in(folder);
        assert!(names.iter().all(|name| !name.contains("damaged")), "{names:?}");
    }
}

fn spent(player: &Player) -> Duration {
    Duration::from_millis(player.classic(|_| true)["clock"]["spent_ms"].as_u64().unwrap())
}

#[test]
fn a_frozen_program_loses_the_time_only_in_a_ranked_game() {
    let frozen = Duration::from_secs(4);
    for (arguments, is_ranked) in [("", true), ("play --seed 7", false)] {
        let player = Player::new();
        let window = player.start(arguments);
        player.see("Pairs left: 40");
        let start = Instant::now();
        player.match_pairs(1);
        window.signal("STOP");
        sleep(frozen);
        window.signal("CONT");
        player.match_pairs(1);
        player.quit(window);
        let counted = if is_ranked { frozen..start.elapsed() } else { Duration::ZERO..start.elapsed() - frozen };
        assert!(counted.contains(&spent(&player)), "{arguments}");
    }
}

#[test]
fn a_move_that_cannot_be_written_makes_quit_ask_and_a_logout_say_so() {
    for is_logout in [false, true] {
        let player = Player::new();
        let mut window = player.start("");
        let screen = player.see("Pairs left: 40");
        let pair = solution(&player.classic(|_| true))[0];
        let autosaves = player.path("autosave");
        fs::remove_dir_all(&autosaves).unwrap();
        fs::write(&autosaves, "").unwrap();
        player.click(pair.map(|cell| screen.middle_of(cell)));
        player.see("Cannot write");
        if is_logout {
            window.signal("TERM");
        } else {
            player.keys("ctrl+q");
            player.press("Stay");
            player.keys("ctrl+q");
            player.press("Quit Anyway");
        }
        assert_eq!(window.exit_status().code(), Some(0));
        let expected = format!("lianliankan: could not write {}\n", autosaves.join("classic.json").display());
        assert_eq!(window.standard_error(), expected);
    }
}

#[test]
fn a_jump_of_the_system_clock_costs_no_game_time() {
    let player = Player::new();
    let offset = player.home.join("offset");
    fs::write(&offset, "+0").unwrap();
    let mut command = player.command(program());
    command.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1").env("FAKETIME_TIMESTAMP_FILE", &offset);
    command.envs([("FAKETIME_NO_CACHE", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
    let start = Instant::now();
    let window = player.open(&mut command);
    for jump in ["+400d", "-2h", "+0"] {
        player.match_pairs(1);
        fs::write(offset.with_extension("new"), jump).unwrap();
        fs::rename(offset.with_extension("new"), &offset).unwrap();
    }
    assert_eq!(player.match_pairs(1)["score"], 400);
    player.quit(window);
    assert!((Duration::from_millis(1)..start.elapsed()).contains(&spent(&player)));
}

#[test]
fn a_logout_is_a_quit() {
    let player = Player::new();
    for signal in ["TERM", "HUP", "INT"] {
        let mut window = player.start("play --mode classic");
        player.see("Classic");
        if signal != "TERM" {
            player.press("End This Game");
            player.see("Your name");
            player.keys("Return");
            player.press("Close");
        }
        player.match_pairs(1);
        let at_the_match = spent(&player);
        sleep(Duration::from_millis(300));
        window.signal(signal);
        assert_eq!(window.exit_status().code(), Some(0));
        assert!(spent(&player) >= at_the_match + Duration::from_millis(300), "{signal}");
    }
}

#[test]
fn a_name_that_is_typed_but_not_confirmed_outlasts_the_quit() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.keys("ctrl+n");
    player.press("End This Game");
    player.see("Your name");
    player.keys("b o");
    player.quit(window);
    assert_eq!(player.read("hall-of-fame.json").unwrap()["tables"]["classic"][0]["name"], "bo");
}
