//! The window's music controls, judged by what reaches the sound device.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::capture::{Capture, Frame, is_silent, is_tone, rms};
use crate::desktop::Running;
use crate::folders::paths_in;
use crate::patience::eventually;
use crate::player::{Player, Window, program};

/// The test tone's pitch, in hertz. The default music has no such note, so it cannot pass for the chosen file.
const OWN_TONE: f32 = 2950.0;

fn with_sound() -> (Player, Capture) {
    let player = Player::new();
    let capture = Capture::start(&player.home.join("alsa.conf"));
    (player, capture)
}

pub fn is_own_tone(heard: &[Frame]) -> bool {
    is_tone(heard, OWN_TONE)
}

pub fn make_tone(player: &Player, name: &str) {
    let source = format!("sine={OWN_TONE}:d=20");
    assert!(
        player.command("ffmpeg").args(["-v", "error", "-f", "lavfi", "-i", &source, name]).status().unwrap().success()
    );
}

/// How often the program's threads have been scheduled.
fn wake_ups(window: &Window) -> u64 {
    let threads = paths_in(format!("/proc/{}/task", window.process.0.id())).into_iter();
    let statuses: String = threads.filter_map(|thread| fs::read_to_string(thread.join("status")).ok()).collect();
    let switches = statuses.lines().filter_map(|line| line.split_once("ctxt_switches:"));
    switches.map(|(_, count)| count.trim().parse::<u64>().unwrap()).sum()
}

#[test]
fn the_default_music_plays_until_it_is_turned_off_and_then_nothing_wakes() {
    let (player, capture) = with_sound();
    let window = player.start("");
    capture.hear("the music", 0.5, |heard| !is_silent(heard));
    player.keys("ctrl+m");
    eventually("the stream closes", || !capture.is_open());

    let before = capture.position();
    player.match_pairs(1);
    assert!(!is_silent(&capture.first_sound(before, 0.1)), "effects still sound");
    for keys in ["F7", "ctrl+g"] {
        player.keys(keys);
        eventually("the program sleeps for three seconds on end", || {
            let before = wake_ups(&window);
            sleep(Duration::from_secs(3));
            (wake_ups(&window) == before).then_some(())
        });
    }
    player.quit(window);
}

#[test]
fn own_music_is_played_remembered_and_missed() {
    let (player, capture) = with_sound();
    make_tone(&player, "tone.ogg");
    player.quit({
        let window = player.start("play --music tone.ogg");
        capture.hear("the tone fade in", 0.5, is_own_tone);
        let loud = rms(&capture.hear("the tone", 0.2, is_own_tone));
        player.keys("alt+u");
        player.press_each(&["Music Volume", "1"]);
        capture.hear("a softer tone", 0.2, |heard| is_own_tone(heard) && rms(heard) < 0.4 * loud);
        window
    });

    let window = player.start("");
    capture.hear("the tone again", 0.2, is_own_tone);
    player.quit(window);

    fs::remove_file(player.home.join("tone.ogg")).unwrap();
    let window = player.start("");
    player.see("Cannot play “tone.ogg”. It does not exist.");
    capture.hear("the default music", 0.5, |heard| !is_silent(heard) && !is_own_tone(heard));
    player.quit(window);

    make_tone(&player, "tone.ogg");
    let window = player.start("");
    capture.hear("the tone, which was not forgotten", 0.2, is_own_tone);
    player.quit(window);
}

#[test]
fn the_file_dialog_changes_the_music() {
    let (player, capture) = with_sound();
    make_tone(&player, "my tone.flac");
    let window = player.start("");
    player.press("Change Music…");
    player.see("Cancel");
    player.keys("ctrl+l");
    player.enter(&format!("{}/my tone.flac", player.home.display()));
    capture.hear("the chosen tone", 0.2, is_own_tone);
    player.quit(window);
}

#[test]
fn the_game_outlives_its_sound_device_and_the_music_returns_with_it() {
    let (player, capture) = with_sound();
    let window = player.start("");
    capture.hear("the music", 0.2, |heard| !is_silent(heard));
    drop(capture);
    assert_eq!(player.match_pairs(5)["score"], 500);
    player.keys("F7");
    player.see("Paused");
    let capture = Capture::start(&player.home.join("alsa.conf"));
    capture.hear("the music again", 0.5, |heard| !is_silent(heard));
    player.quit(window);
}

/// What `playerctl` prints, if it finds the game.
pub fn playerctl(player: &Player, arguments: &str) -> Option<String> {
    let output = player.command("playerctl").arg("--player=lianliankan").args(arguments.split(' ')).output().unwrap();
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

#[track_caller]
fn expect_answer(player: &Player, question: &str, answer: &str) {
    eventually(&format!("{question} is {answer}"), || playerctl(player, question).is_some_and(|said| said == answer));
}

#[test]
fn the_media_keys_command_the_music_while_it_is_on() {
    let (player, capture) = with_sound();
    make_tone(&player, "first.opus");
    make_tone(&player, "second.wma");
    let window = player.start("play --music first.opus second.wma");
    expect_answer(&player, "metadata title", "first");
    let steps = [
        ("loop Track", "loop", "Track"),
        ("next", "metadata title", "second"),
        ("play-pause", "status", "Paused"),
        ("previous", "metadata title", "first"),
        ("play", "status", "Playing"),
        ("stop", "status", "Stopped"),
        ("shuffle On", "shuffle", "On"),
        ("volume 0.05+", "volume", "0.800000"),
    ];
    for (command, question, answer) in steps {
        playerctl(&player, command).unwrap();
        expect_answer(&player, question, answer);
    }
    capture.hear("all is silent", 0.2, is_silent);
    player.keys("ctrl+p");
    capture.hear("the tone", 0.2, is_own_tone);
    player.stored("settings.json", |settings| settings["volume"] == 4 && settings["shuffle_music"] == true);

    player.keys("ctrl+m");
    eventually("the name is given up", || playerctl(&player, "status").is_none());
    player.keys("ctrl+m");
    expect_answer(&player, "status", "Playing");
    player.quit(window);
}

#[test]
fn an_applet_is_told_of_each_change() {
    let player = Player::new();
    let window = player.start("");
    expect_answer(&player, "status", "Playing");
    let log = player.home.join("applet.log");
    let mut applet = player.command("playerctl");
    applet.args(["--follow", "metadata", "--format", "{{status}} {{artist}} {{title}}"]);
    let _applet = Running(applet.stdout(fs::File::create(&log).unwrap()).spawn().unwrap());
    let shows = |line: &str| eventually(line, || fs::read_to_string(&log).unwrap().trim_end().ends_with(line));
    shows("Playing Lianliankan Still Waters");
    player.keys("ctrl+Next");
    shows("Playing Lianliankan Dragon Boat");
    player.keys("ctrl+p");
    shows("Paused Lianliankan Dragon Boat");
    player.quit(window);
}

#[test]
fn the_music_plays_with_no_session_bus() {
    let (player, capture) = with_sound();
    make_tone(&player, "tone.ogg");
    let mut command = player.command(program());
    command.args(["play", "--music", "tone.ogg"]).env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nowhere");
    let window = player.open(command.env_remove("QT_LINUX_ACCESSIBILITY_ALWAYS_ON"));
    capture.hear("the tone", 0.2, is_own_tone);
    player.keys("ctrl+p");
    capture.hear("the pause", 0.2, is_silent);
    player.quit(window);
}
