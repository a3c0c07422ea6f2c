//! What About tells of the game's licences.

use crate::player::Player;

#[test]
fn the_licences_are_read_by_keyboard_and_screen_reader() {
    let player = Player::new();
    let window = player.start("");
    player.press_each(&["Help", "About"]);
    player.see("Qt is used under the GNU LGPL, version 3. Its source is at download.qt.io.");
    player.press("Licences…");
    let has_focus = |text: &str| {
        player.see_that(text, |screen| screen.focused().is_some_and(|paragraph| paragraph.name.contains(text)));
    };
    has_focus("MIT License");
    player.keys("Down Down");
    has_focus("Permission is hereby granted");
    player.press("Qt");
    player.see("https://download.qt.io/archive/qt/");
    player.keys("Right");
    player.see("The program contains the Rust crates");
    player.keys("Escape Escape");
    player.quit(window);
}
