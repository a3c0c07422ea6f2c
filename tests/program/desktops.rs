//! The displays, screens and disks that the window meets.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};

use lianliankan_core::rules::board::Cell;
use tempfile::TempDir;

use crate::desktop::Running;
use crate::music::make_tone;
use crate::patience::eventually;
use crate::player::{Player, bare_command, program, solution, way};

pub const ON_WAYLAND: [(&str, &str); 2] = [("WAYLAND_DISPLAY", "wayland-test"), ("XDG_SESSION_TYPE", "wayland")];

pub fn start_weston(mut weston: Command, backend: &str, home: &Path) -> Running {
    weston.args([backend, "--use-pixman", "--socket=wayland-test", "--no-config", "--width=1200", "--height=760"]);
    let compositor = Running(weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    eventually("the compositor listens", || home.join("wayland-test").exists().then_some(()));
    compositor
}

#[test]
fn on_x11_the_window_has_its_class_and_icon() {
    let player = Player::new();
    let window = player.start("");
    let properties = player.command("xprop").args(["-id", &window.id]).output().unwrap().stdout;
    let properties = String::from_utf8_lossy(&properties);
    assert!(properties.contains(r#"WM_CLASS(STRING) = "lianliankan", "lianliankan""#), "{properties}");
    assert!(properties.contains("Icon (128 x 128)"), "{properties}");
    player.quit(window);
}

#[test]
fn on_wayland_it_draws_under_its_application_id() {
    let scratch = TempDir::new().unwrap();
    let home = scratch.path();
    let log = scratch.path().join("protocol.log");
    fs::write(home.join("alsa.conf"), "").unwrap();
    let _compositor = start_weston(bare_command("weston", home), "--backend=headless-backend.so", home);

    let mut game = bare_command(program(), home);
    game.envs(ON_WAYLAND).env("WAYLAND_DEBUG", "client");
    let _game =
        Running(game.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(File::create(&log).unwrap()).spawn().unwrap());
    let protocol = eventually("a frame is drawn", || {
        fs::read_to_string(&log).ok().filter(|protocol| protocol.contains(".attach(wl_buffer"))
    });
    assert!(protocol.contains(r#"set_app_id("org.lianliankan.Lianliankan")"#));
    // Weston draws no title bars, so the game's own frame must make the buffer wider than the window.
    assert!(protocol.contains("create_buffer") && !protocol.contains(", 0, 1040, "), "the window has no frame");
    assert!(!protocol.contains("qrc:/"), "a QML warning was printed");
}

/// Wayland tells a minimised window only that it has lost the focus, so this test covers minimising too.
#[test]
fn on_wayland_it_plays_and_pauses_when_another_window_takes_over() {
    let player = Player::new();
    let _compositor = start_weston(player.command("weston"), "--backend=x11-backend.so", &player.home);
    let start = |program| Running(player.command(program).envs(ON_WAYLAND).stderr(Stdio::null()).spawn().unwrap());
    let _game = start(program());
    player.see_that("a tile with the keyboard", |screen| screen.focused().is_some_and(|focus| focus.tile().is_some()));
    let [first, second] = solution(&player.classic(|_| true))[0];
    player.keys(&format!("{}space {}space", way(Cell::default(), first), way(first, second)));
    assert!(player.see("Pairs left: 39").find("Paused").is_none());
    let _other = start("weston-terminal");
    player.see("Paused");
}

#[test]
fn the_window_fits_a_small_screen_that_is_scaled() {
    let player = Player::at("1366x768", &[]);
    for scale in ["1", "1.5", "2"] {
        let window = player.open(player.command(program()).env("QT_SCALE_FACTOR", scale));
        let facts = player.command("xwininfo").args(["-id", &window.id]).output().unwrap().stdout;
        let facts = String::from_utf8_lossy(&facts);
        let fact =
            |name: &str| facts.lines().find_map(|line| line.trim().strip_prefix(name)?.trim().parse::<i32>().ok());
        let [left, top, width, height] =
            ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| fact(name).unwrap());
        assert!(left >= 0 && top >= 0 && left + width <= 1366 && top + height <= 768, "scale {scale}: {facts}");
        assert!(height > 600, "scale {scale}: {facts}");
        player.quit(window);
    }
}

#[test]
fn a_stalled_mount_holds_up_neither_the_file_dialog_nor_the_game() {
    let player = Player::new();
    let source = concat!(env!("PROJECT_ROOT"), "/tests/program/stall.cpp");
    assert!(player.command("c++").args(["-shared", "-fPIC", "-o", ".stall.so", source]).status().unwrap().success());
    fs::create_dir(player.home.join("stalled")).unwrap();
    symlink("stalled", player.home.join("link to stalled")).unwrap();
    make_tone(&player, "tone.flac");

    let window = player.open(player.command(program()).env("LD_PRELOAD", player.home.join(".stall.so")));
    player.press("Change Music…");
    assert!(player.see("tone.flac").find("link to stalled").is_some());
    player.press_each(&["stalled", "Open"]);
    player.see("Waiting for the disk…");
    player.press_each(&["tone.flac", "Open"]);
    player.stored("settings.json", |settings| settings["music_files"][0].to_string().contains("tone.flac"));
    player.quit(window);
}

#[test]
fn the_calendars_week_starts_on_the_regions_first_day() {
    let player = Player::new();
    let regions: [(&[(&str, &str)], &str); 6] = [
        (&[("LANG", "fi_FI.UTF-8")], "Mon"),
        (&[("LANG", "en_US.UTF-8"), ("LANGUAGE", "en_US"), ("LC_TIME", "en_GB.UTF-8")], "Mon"),
        (&[("LC_TIME", "en_GB.UTF-8"), ("LC_ALL", "en_US.UTF-8")], "Sun"),
        (&[("LANG", "en_FR.UTF-8"), ("LC_ALL", "")], "Mon"),
        (&[("LC_TIME", "ar_EG.UTF-8")], "Sat"),
        (&[("LANGUAGE", "zh_TW"), ("LC_TIME", "de_DE@euro")], "週一"),
    ];
    for (variables, first_day) in regions {
        let _window = player.open(player.command(program()).envs(variables.to_vec()).args(["play", "--mode", "daily"]));
        player.keys("ctrl+h");
        let is_day = |name: &&String| ["Sat", "Sun", "Mon", "週日", "週一"].contains(&name.as_str());
        let screen =
            player.see_that("the days", |screen| screen.names_besides_tiles().iter().any(|name| is_day(&name)));
        assert_eq!(screen.names_besides_tiles().iter().find(is_day).unwrap(), first_day, "{variables:?}");
    }
}
