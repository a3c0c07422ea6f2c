//! Whole games, across restarts.

use std::collections::BTreeSet;

use lianliankan_core::rules::board::Cell;

use crate::patience::eventually;
use crate::player::{Player, board, solution, way};

#[test]
fn a_level_by_mouse_and_part_of_the_next_by_keyboard_survive_a_restart() {
    let player = Player::new();
    let window = player.start("play --mode classic --seed 7");
    let corner = player.see("Pairs left: 40").middle_of(Cell::default());
    eventually("a face is painted on the tile", || {
        (player.pixels(corner, 32).into_iter().collect::<BTreeSet<_>>().len() > 50).then_some(())
    });
    player.match_pairs(40);
    let second = player.classic(|game| game["level"] == 2);
    assert_eq!(player.see("Level 1 Cleared").tiles().count(), 0);
    assert_eq!(second["clock"]["started"], false);
    player.keys("space");
    player.see_that("the next level", |screen| screen.tiles().count() == 80);

    let mut cursor = Cell::default();
    for &cell in solution(&second)[..5].iter().flatten() {
        player.keys(&(way(cursor, cell) + "space"));
        cursor = cell;
    }
    let played = player.classic(|game| board(game).tile_count() == 70);
    assert_eq!(played["score"], second["score"].as_u64().unwrap() + 5 * 200);
    player.quit(window);

    let window = player.start("");
    assert_eq!(player.see("Paused").tiles().count(), 0);
    player.keys("F7");
    let screen = player.see_that("the tiles", |screen| screen.tiles().count() == 70);
    assert!(screen.tiles().all(|(_, cell)| board(&played).face(cell).is_some()));
    assert!(screen.find("Level 2").is_some() && screen.find("Hint, 4 left").is_some());
    player.quit(window);
}

#[test]
fn a_name_entered_after_a_lost_game_is_in_the_table_after_a_restart() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(3);
    player.quit(window);
    let mut game = player.classic(|_| true);
    game["clock"]["left_ms"] = 200.into();
    player.put("autosave/classic.json", game.to_string());

    let window = player.start("");
    player.press("Resume");
    assert!(player.see("Your name").find("Time ran out.").is_some());
    player.enter("Li <i>Lei");
    player.keys("ctrl+h");
    player.see("1, Li <i>Lei, 300, 1, ");
    player.press("Close");
    player.quit(window);

    let window = player.start("");
    player.see("Score: 0");
    player.keys("ctrl+h");
    player.see("1, Li <i>Lei, 300, 1, ");
    player.quit(window);
}

#[test]
fn holding_the_hint_key_spends_one_hint() {
    let player = Player::new();
    let window = player.start("");
    player.see("Hint, 3 left");
    player.xdotool("keydown F5 sleep 1.5 keyup F5").unwrap();
    player.quit(window);
    assert_eq!(player.classic(|_| true)["hints"], 2);
}

#[test]
fn minimising_pauses() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.xdotool(&format!("windowminimize --sync {}", window.id)).unwrap();
    player.see("Paused");
    player.xdotool(&format!("windowactivate --sync {}", window.id)).unwrap();
    player.see("Paused");
    player.quit(window);
}
