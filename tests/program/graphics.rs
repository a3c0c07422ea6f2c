//! The two renderers, and graphics drivers that do not work. OpenGL here is Mesa's software driver.

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;

use lianliankan_core::rules::board::Cell;
use serde_json::json;

use crate::desktop::Running;
use crate::desktops::{ON_WAYLAND, start_weston};
use crate::patience::eventually;
use crate::player::{Player, program, solution, way, without_screen_reader_warnings};

const FALLBACK_NOTICE: &str = "the software renderer draws the game";
/// The side of the square in the middle of the window in which the renderers are compared.
const SIDE: usize = 720;

fn on_opengl(player: &Player) -> Command {
    let mut game = player.command(program());
    game.env("QT_QUICK_BACKEND", "rhi");
    game
}

fn compile(player: &Player, source: &str, library: &str) {
    let source = format!("{}/tests/program/{source}", env!("PROJECT_ROOT"));
    assert!(player.command("c++").args(["-shared", "-fPIC", "-o", library, &source]).status().unwrap().success());
}

fn with_broken_driver(player: &Player, fault: &str) -> Command {
    if !player.home.join("libGLX_mesa.so.0").exists() {
        compile(player, "broken_driver.cpp", "libGLX_mesa.so.0");
        for other_name in ["libGLX_indirect.so.0", "libGLX_system.so.0", "libEGL_mesa.so.0"] {
            fs::copy(player.home.join("libGLX_mesa.so.0"), player.home.join(other_name)).unwrap();
        }
    }
    let mut game = on_opengl(player);
    game.env("LD_LIBRARY_PATH", &player.home).env("FAULT", fault);
    game
}

/// The games whose driver is missing, dies as it loads, or gives no context that Qt Quick can use.
fn broken_games(player: &Player) -> Vec<Command> {
    let mut games = Vec::from(["none", "crash", "abort", "exit"].map(|fault| with_broken_driver(player, fault)));
    let mut too_old = on_opengl(player);
    too_old.env("MESA_GL_VERSION_OVERRIDE", "1.4").env("MESA_GLES_VERSION_OVERRIDE", "1.1");
    games.push(too_old);
    games
}

/// Matches a pair by keyboard, quits, and returns what the game printed.
fn play(player: &Player, game: &mut Command) -> String {
    println!("playing {game:?}");
    fs::remove_dir_all(player.path("autosave")).ok();
    let log = player.home.join("errors.log");
    let mut process = Running(game.stderr(File::create(&log).unwrap()).spawn().unwrap());
    player.see_that("a tile with the keyboard", |screen| screen.focused().is_some_and(|focus| focus.tile().is_some()));
    let [first, second] = solution(&player.classic(|_| true))[0];
    player.keys(&format!("{}space {}space", way(Cell::default(), first), way(first, second)));
    player.classic(|game| game["score"] == 100);
    player.keys("ctrl+q");
    let status = eventually("the game quits", || process.0.try_wait().unwrap());
    let errors = without_screen_reader_warnings(&fs::read_to_string(log).unwrap());
    assert!(status.success(), "{status}: {errors}");
    errors
}

#[track_caller]
fn assert_falls_back(player: &Player, game: &mut Command) {
    let errors = play(player, game);
    assert_eq!(errors.matches(FALLBACK_NOTICE).count(), 1, "{game:?}: {errors}");
}

#[test]
fn on_x11_a_broken_driver_leads_to_the_software_renderer() {
    let player = Player::new();
    for mut game in broken_games(&player) {
        assert_falls_back(&player, &mut game);
    }
}

#[test]
fn on_wayland_a_broken_driver_leads_to_the_software_renderer() {
    let player = Player::new();
    let _compositor = start_weston(player.command("weston"), "--backend=x11-backend.so", &player.home);
    let errors = play(&player, on_opengl(&player).envs(ON_WAYLAND));
    assert!(!errors.contains(FALLBACK_NOTICE), "a driver that works was given up: {errors}");
    for mut game in broken_games(&player) {
        assert_falls_back(&player, game.envs(ON_WAYLAND));
    }

    // Qt 6.4 loads the driver even for the software renderer, and Qt 6.8 does not.
    let mark = player.home.join("driver-loaded");
    fs::remove_file(&mark).unwrap();
    let mut without_gpu = with_broken_driver(&player, "crash");
    let errors = play(&player, without_gpu.envs(ON_WAYLAND).env("QT_QUICK_BACKEND", "software"));
    assert_eq!(errors.matches(FALLBACK_NOTICE).count(), usize::from(mark.exists()), "{errors}");
}

#[test]
fn a_driver_that_hangs_is_given_up() {
    let player = Player::new();
    assert_falls_back(&player, &mut with_broken_driver(&player, "hang"));
}

#[test]
fn a_driver_that_crashes_in_the_first_frame_is_given_up() {
    let player = Player::new();
    compile(&player, "late_crash.cpp", "late_crash.so");
    let log = player.home.join("errors.log");
    let mut game = on_opengl(&player);
    game.env("LD_PRELOAD", player.home.join("late_crash.so")).stderr(File::create(&log).unwrap());
    let _game = Running(game.spawn().unwrap());
    eventually("the game starts again", || fs::read_to_string(&log).unwrap().contains(FALLBACK_NOTICE));
    player.press("Home");
    player.see("Journey");
}

#[test]
fn a_piped_board_outlasts_the_fallback() {
    let player = Player::new();
    let (board, mut writer) = io::pipe().unwrap();
    writer.write_all(b"1 2\n1 2\n").unwrap();
    drop(writer);
    let _window = player.open(with_broken_driver(&player, "crash").args(["play", "--board", "-"]).stdin(board));
    player.stored("autosave/free.json", |game| game["board"] == json!([[1, 2], [1, 2]]));
}

/// The largest difference in the mean of a colour over a block of 8x8 pixels. Blocks forgive the edges of letters
/// and curves, which the renderers smooth differently, and not a missing, moved or miscoloured part.
fn difference(pictures: [&[[u8; 3]]; 2]) -> i32 {
    const BLOCK: usize = 8;
    let mut sums = vec![[0; 3]; (SIDE / BLOCK).pow(2)];
    assert_eq!(pictures.map(<[_]>::len), [SIDE * SIDE; 2]);
    for (index, (first, second)) in pictures[0].iter().zip(pictures[1]).enumerate() {
        let block = index / SIDE / BLOCK * (SIDE / BLOCK) + index % SIDE / BLOCK;
        for (colour, sum) in sums[block].iter_mut().enumerate() {
            *sum += i32::from(first[colour]) - i32::from(second[colour]);
        }
    }
    sums.iter().flatten().map(|sum| sum.abs() / (BLOCK * BLOCK) as i32).max().unwrap()
}

#[test]
fn both_renderers_draw_the_same_screens() {
    // The renderers round a fractional width differently. An edge that moves by a pixel changes an eighth of a block.
    const MOST_DIFFERENCE: i32 = 256 / 8;
    let players = [Player::new(), Player::new()];
    let mut games = [players[0].command(program()), on_opengl(&players[1])];
    games[0].env("QT_QUICK_BACKEND", "software");
    let windows = [0, 1].map(|index| {
        players[index].put("settings.json", r#"{"volume": 0, "reduced_motion": true, "has_matched": true}"#);
        players[index].open(games[index].args(["play", "--code", "heart-none-7-v1"]))
    });
    let uses_mesa = |index: usize| {
        fs::read_to_string(format!("/proc/{}/maps", windows[index].process.0.id())).unwrap().contains("libGLX_mesa")
    };
    assert_eq!([0, 1].map(uses_mesa), [false, true]);

    let mut previous: Option<Vec<[u8; 3]>> = None;
    for (keys, text) in [("Right Down", "Pairs left: 40"), ("ctrl+g", "Journey"), ("F1", "How to Play")] {
        for player in &players {
            player.keys(keys);
            player.see(text);
        }
        previous = Some(eventually(&format!("both show {text:?} alike"), || {
            let [software, opengl] = players.each_ref().map(|player| player.pixels([640, 410], SIDE as i32));
            let found = difference([&software, &opengl]);
            println!("{text:?} differs by {found}");
            let is_new = previous.as_ref().is_none_or(|previous| difference([previous, &software]) > MOST_DIFFERENCE);
            (is_new && found <= MOST_DIFFERENCE).then_some(software)
        }));
    }
    for (player, window) in players.iter().zip(windows) {
        player.quit(window);
    }
}
