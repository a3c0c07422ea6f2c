//! What the desktop lends through its portal: the file dialog and the dark style.

use std::fs;

use crate::capture::Capture;
use crate::music::{is_own_tone, make_tone};
use crate::patience::eventually;
use crate::player::Player;

#[track_caller]
fn await_active(player: &Player, title: &str) {
    eventually(&format!("{title:?} is the active window"), || {
        player.xdotool("getactivewindow getwindowname").filter(|name| name.trim() == title)
    });
}

#[test]
fn a_desktop_with_file_dialogs_of_its_own_shows_those() {
    let player = Player::with_portal();
    let capture = Capture::start(&player.home.join("alsa.conf"));
    make_tone(&player, "tone #1.FLAC");
    let window = player.start("");
    player.match_pairs(1);
    player.press_each(&["Settings", "Change Music…"]);
    await_active(&player, "Choose Music");
    player.keys("ctrl+l");
    player.enter(&format!("{}/tone #1.FLAC", player.home.display()));
    // GTK ignores Return until it has looked the path up. One that reaches the board is taken back by Esc.
    eventually("the dialog takes the file", || {
        player.keys("Return");
        player.read("settings.json").filter(|settings| settings["music_file"].is_string())
    });
    capture.hear("the chosen tone", 0.2, is_own_tone);
    await_active(&player, "Lianliankan");
    player.keys("Escape");
    assert_eq!(player.match_pairs(1)["score"], 200);

    player.press_each(&["Settings", "Change Music…"]);
    await_active(&player, "Choose Music");
    player.see("Waiting for your choice");
    player.keys("Escape");
    await_active(&player, "Lianliankan");
    assert_eq!(player.match_pairs(1)["score"], 300);
    player.quit(window);
}

#[test]
fn a_portal_that_never_answers_gives_way_to_the_games_own_dialog() {
    let player = Player::new();
    // It ends once the test's home has gone.
    let never_starts = format!("/bin/sh -c 'while [ -d {} ]; do sleep 1; done'", player.home.display());
    let service = format!("[D-BUS Service]\nName=org.freedesktop.portal.Desktop\nExec={never_starts}\n");
    fs::write(player.home.join(".services/org.freedesktop.portal.Desktop.service"), service).unwrap();
    let window = player.start("");
    player.press_each(&["Settings", "Change Music…"]);
    player.see("Parent folder");
    player.quit(window);
}

#[test]
fn the_dark_style_is_taken_at_the_start_and_followed() {
    let player = Player::with_portal();
    let file = player.home.join(".config/glib-2.0/settings/keyfile");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let prefer = |style| fs::write(&file, format!("[org/gnome/desktop/interface]\ncolor-scheme='{style}'\n")).unwrap();
    prefer("prefer-dark");
    let window = player.start("");
    let bar = player.see("Menu bar").find("Menu bar").unwrap().middle;
    let await_look = |dark: bool| {
        eventually("the look follows", || player.pixels(bar, 2).pop().filter(|pixel| (pixel[1] < 128) == dark));
    };
    await_look(true);
    prefer("default");
    await_look(false);
    prefer("prefer-dark");
    await_look(true);
    player.quit(window);
}
