//! Real keyboard layouts. Keys are pressed by their codes, and named here as on a US keyboard.

use crate::player::Player;

const W_A_S_D: [(u8, &str); 4] =
    [(25, "row 7, column 8"), (38, "row 7, column 7"), (39, "row 8, column 7"), (40, "row 8, column 8")];
const KEYPAD_8_4_2_6: [u8; 4] = [80, 83, 88, 85];
const Q: u8 = 24;
const W: u8 = 25;
const A: u8 = 38;
const S: u8 = 39;
const G: u8 = 42;
const Z: u8 = 52;
const X: u8 = 53;
const V: u8 = 55;

fn typing(layout: &str) -> Player {
    let player = Player::new();
    // The X server gives xdotool's keyboard a layout of its own when it is first used.
    player.keys("Shift_L");
    assert!(player.command("setxkbmap").arg(layout).status().unwrap().success());
    player
}

#[test]
fn shortcuts_work_in_any_layout() {
    for (layout, undo, quit) in [("ru", Z, Q), ("gr", Z, Q), ("ru,us", Z, Q), ("fr", W, A)] {
        let player = typing(layout);
        let mut window = player.start("play --mode free");
        player.see("Pairs left: 56");
        player.keys(&format!("ctrl+{undo}"));
        player.see("There is no match to undo.");
        player.keys(&format!("ctrl+{S}"));
        player.stored("save.json", |_| true);
        player.keys(&format!("alt+{G}"));
        player.see("Restart Board");
        player.keys(&format!("ctrl+{quit}"));
        assert!(window.exit_status().success(), "{layout}");
    }
}

#[test]
fn the_keys_in_the_wasd_places_steer_in_any_layout() {
    for layout in ["fr", "ru,us", "us(dvorak)"] {
        let player = typing(layout);
        let _window = player.start("play --mode five-snake");
        player.see("Gomoku board");
        for (key, place) in W_A_S_D {
            player.keys(&key.to_string());
            player.see(&format!("Empty, {place}"));
        }
    }
}

#[test]
fn a_text_field_cuts_and_pastes_in_a_layout_without_latin() {
    let player = typing("ru");
    let _window = player.start("play --code 6x4-none-7-v1");
    player.press_each(&["Game", "Share", "Copy Board Code", "Home", "Classic", "Play"]);
    player.press_each(&["Game", "Share", "Play Board Code…"]);
    player.see("Board code");
    player.keys(&format!("{W} ctrl+{A} ctrl+{V} ctrl+{A} ctrl+{X} ctrl+{V} Return"));
    player.see("Free Play, 6×4");
}

#[test]
fn the_keypad_steers_with_and_without_num_lock() {
    let player = typing("us");
    let _window = player.start("play --mode five-snake");
    player.see("Gomoku board");
    for _ in ["off", "on"] {
        for (key, (_, place)) in KEYPAD_8_4_2_6.into_iter().zip(W_A_S_D) {
            player.keys(&key.to_string());
            player.see(&format!("Empty, {place}"));
        }
        player.keys("Num_Lock");
    }
}
