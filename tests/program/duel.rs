//! Two windows play in one room, driven by mouse and read through AT-SPI.

use std::thread;
use std::time::Duration;

use lianliankan_core::rules::board::{Board, Cell};
use serde_json::json;

use crate::namespaces::{Internet, Routers};
use crate::patience::eventually;
use crate::player::{Player, Window, program, solution};
use crate::screen::Screen;

/// A result card ignores clicks for less than this time, and nothing on it shows when that is over.
const RESULT_CARD_DELAY: Duration = Duration::from_secs(2);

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

/// A player whose plain start shows Duel's lobby, with a small board.
fn player(name: &str, relay: &str) -> Player {
    let player = Player::new();
    let settings = json!({
        "mode": "duel", "has_matched": true, "player_name": name, "duel": {"rivals": [], "map": "4x4"},
        "room_address": "127.0.0.1:0", "relay": relay,
    });
    player.put("settings.json", settings.to_string());
    player
}

/// Waits until both see the same board, and returns their screens with the cells that clear it.
fn see_board(players: [&Player; 2]) -> ([Screen; 2], Vec<Cell>) {
    let screens = players.map(|player| player.see_that("the board", |screen| screen.tiles().count() == 16));
    assert_eq!(board_on(&screens[0]), board_on(&screens[1]));
    let cells = solution(&json!({"board": board_on(&screens[0])})).concat();
    (screens, cells)
}

fn race(host: &Player, guest: &Player) {
    guest.press("Ready");
    host.see("Bo, Is ready");
    host.press("Ready");
    let (screens, cells) = see_board([host, guest]);
    host.click(cells[..4].iter().map(|&cell| screens[0].middle_of(cell)));
    guest.see("12 tiles left");
    guest.click(cells.iter().map(|&cell| screens[1].middle_of(cell)));
    assert!(host.see("1, Bo, Cleared, 1 win").find("2, You, 12 tiles left").is_some());
    assert!(guest.see("1, You, Cleared, 1 win").find("2, Mei, 12 tiles left").is_some());
}

#[test]
fn two_windows_race_and_a_host_that_is_killed_is_missed() {
    let [host, guest] = ["Mei", "Bo"].map(|name| player(name, "http://127.0.0.1:1"));
    let hosting = host.start("");
    host.press("Open to Home Network");
    let sign = host.see("Room code: ");
    let [code, address] =
        ["Room code: ", "Address: "].map(|label| sign.find(label).unwrap().name[label.len()..].replace(' ', ""));
    let joined = guest.start(&format!("play --join {address} --room {code}"));
    race(&host, &guest);
    hosting.kill();
    guest.see("The connection to the host is lost.");
    guest.quit(joined);
}

fn start_at_home(player: &Player, internet: &Internet, home: usize, arguments: &[&str]) -> Window {
    let mut command = player.command("nsenter");
    command.args(internet.homes[home].entry()).arg(program()).args(arguments);
    player.open(command.env("SSL_CERT_FILE", internet.certificate()))
}

#[test]
#[ignore = "it needs root; scripts/test-rooms runs it"]
fn two_windows_play_duel_and_together_by_invite_and_a_killed_guest_comes_back() {
    let internet = Internet::new(Routers::AllowDirect, true);
    let [host, guest] = ["Mei", "Bo"].map(|name| player(name, &internet.relay_url()));
    let hosting = start_at_home(&host, &internet, 0, &[]);
    host.press("Invite Friends");
    host.see(&internet.relay_url());
    assert_eq!(internet.homes[0].shell("ss --no-header --all --tcp --udp"), "");
    host.press("Make the Invite");
    let line = eventually("the invite is copied", || Some(host.clipboard()).filter(|line| line.contains("llk1")));
    let joined = start_at_home(&guest, &internet, 1, &["play", "--invite", &line]);
    race(&host, &guest);

    thread::sleep(RESULT_CARD_DELAY);
    host.press_each(&["Lobby", "Together", "Ready"]);
    guest.see("The host has changed the game to Together.");
    guest.press_each(&["Lobby", "Ready"]);
    let (screens, cells) = see_board([&host, &guest]);
    guest.click(cells[..6].iter().map(|&cell| screens[1].middle_of(cell)));
    host.see_that("the guest's matches", |screen| screen.tiles().count() == 10);
    host.click(cells[6..].iter().map(|&cell| screens[0].middle_of(cell)));
    for player in [&host, &guest] {
        player.see("Cleared Together!");
    }

    joined.kill();
    let back = start_at_home(&guest, &internet, 1, &["play", "--invite", &line]);
    guest.see("You, 3 pairs");
    host.quit(hosting);
    guest.see("The host has closed the room.");
    guest.quit(back);
}
