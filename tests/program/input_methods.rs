//! Typing a name through IBus and Fcitx 5. Korean is typed, because its input needs no dictionary.
//!
//! The tests need the packages of the group "typing", and so run only with `--ignored`.

use std::fs;
use std::process::{Command, Stdio};

use crate::desktop::Running;
use crate::patience::eventually;
use crate::player::{Player, program};

/// On a Korean keyboard, these keys spell [`NAME`].
const KEYS: &str = "r l a a l s w n s";
const NAME: &str = "김민준";

fn start_quietly(command: &mut Command) -> Running {
    command.env("GSETTINGS_BACKEND", "keyfile").stdout(Stdio::null()).stderr(Stdio::null());
    Running(command.spawn().unwrap())
}

fn answer_of(player: &Player, command_line: &str) -> String {
    let output = player.command("timeout").arg("30").args(command_line.split(' ')).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn put(player: &Player, name: &str, text: &str) {
    let path = player.home.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Loses a game with a record, and signs it. `turn_on` switches to Korean once the name's field has the keyboard.
fn sign_a_record(player: &Player, variable: (&str, &str), turn_on: impl Fn() -> bool) {
    let window = player.start("");
    player.match_pairs(1);
    player.quit(window);
    let mut game = player.classic(|_| true);
    game["clock"]["left_ms"] = 200.into();
    player.put("autosave/classic.json", game.to_string());

    let window = player.open(player.command(program()).envs([variable]));
    player.press("Resume");
    player.see("Your name");
    eventually("the input method is on", turn_on);
    player.keys(KEYS);
    // The last syllable is still being composed, and Return must keep it.
    player.keys("Return");
    player.press("Hall of Fame");
    player.see(&format!("1, {NAME}, 100, 1, "));
    player.press("Close");
    player.quit(window);
}

#[test]
#[ignore = "needs the packages of the group \"typing\""]
fn a_name_is_typed_through_ibus() {
    let player = Player::new();
    let settings = "[org/freedesktop/ibus/engine/hangul]\ninitial-input-mode='hangul'\n";
    put(&player, ".config/glib-2.0/settings/keyfile", settings);
    let options = ["--panel=disable", "--emoji-extension=disable", "--config=/usr/libexec/ibus-memconf"];
    let _daemon = start_quietly(player.command("ibus-daemon").args(options));
    eventually("IBus runs", || answer_of(&player, "ibus list-engine").contains("hangul"));
    sign_a_record(&player, ("QT_IM_MODULE", "ibus"), || {
        answer_of(&player, "ibus engine hangul");
        answer_of(&player, "ibus engine") == "hangul"
    });
}

#[test]
#[ignore = "needs the packages of the group \"typing\""]
fn a_name_is_typed_through_fcitx() {
    let player = Player::new();
    let group = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n";
    let methods = "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=Default\n";
    put(&player, ".config/fcitx5/profile", &format!("{group}{methods}"));
    let _daemon = start_quietly(&mut player.command("fcitx5"));
    eventually("Fcitx runs", || !answer_of(&player, "fcitx5-remote").is_empty());
    sign_a_record(&player, ("QT_IM_MODULE", "fcitx"), || {
        answer_of(&player, "fcitx5-remote -o");
        answer_of(&player, "fcitx5-remote -n") == "hangul"
    });
}
