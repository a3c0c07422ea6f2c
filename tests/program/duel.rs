//! Two windows play a round over loopback, driven by mouse and read through AT-SPI.

use lianliankan_core::rules::board::Board;
use serde_json::json;

use crate::player::{Player, solution};
use crate::screen::Screen;

/// Tiles with equal names have equal faces.
fn board_on(screen: &Screen) -> Board {
    let mut names = Vec::new();
    let mut rows = vec![vec![0_u8; 4]; 4];
    for (name, cell) in screen.tiles() {
        names.push(name);
        rows[usize::from(cell.row)][usize::from(cell.column)] =
            1 + names.iter().position(|&it| it == name).unwrap() as u8;
    }
    Board::from_rows(&rows).unwrap()
}

#[test]
fn two_windows_race_and_a_host_that_is_killed_is_missed() {
    let host = Player::new();
    let guest = Player::new();
    for (player, name) in [(&host, "Mei"), (&guest, "Bo")] {
        let duel = json!({"rivals": [], "map": "4x4"});
        player.put(
            "settings.json",
            json!({"mode": "duel", "has_matched": true, "player_name": name, "duel": duel, "room_address": "127.0.0.1:0"}).to_string(),
        );
    }
    let hosting = host.start("");
    host.press("Host a Room");
    let sign = host.see("Room code: ");
    let [code, address] =
        ["Room code: ", "Address: "].map(|label| sign.find(label).unwrap().name[label.len()..].replace(' ', ""));
    let joined = guest.start(&format!("play --join {address} --room {code}"));
    guest.press("Ready");
    host.see("Bo, Is ready");
    host.press("Ready");

    let screens = [&host, &guest].map(|player| player.see_that("the board", |screen| screen.tiles().count() == 16));
    assert_eq!(board_on(&screens[0]), board_on(&screens[1]));
    let cells = solution(&json!({"board": board_on(&screens[0])})).concat();
    host.click(cells[..4].iter().map(|&cell| screens[0].middle_of(cell)));
    guest.click(cells.iter().map(|&cell| screens[1].middle_of(cell)));
    assert!(host.see("1, Bo, Cleared, 1 win").find("2, You, 12 tiles left").is_some());
    assert!(guest.see("1, You, Cleared, 1 win").find("2, Mei, 12 tiles left").is_some());

    hosting.kill();
    guest.see("The connection to the host is lost.");
    guest.quit(joined);
}
