//! The first start of someone who has never played.

use std::fs;

use lianliankan_core::rules::board::Cell;

use crate::player::{Player, board, program, solution, way};
use crate::screen::Screen;

/// The pairs that clear each of the lesson's boards, as rows and columns.
const LESSON: [&[[[u8; 2]; 2]]; 5] = [
    &[[[1, 0], [1, 3]]],
    &[[[0, 0], [2, 3]]],
    &[[[0, 0], [2, 3]], [[0, 3], [2, 0]]],
    &[[[0, 0], [0, 2]], [[0, 1], [0, 3]]],
    &[[[0, 1], [0, 2]], [[1, 0], [1, 1]], [[0, 0], [1, 2]]],
];

fn see_step(player: &Player, pairs: &[[[u8; 2]; 2]]) -> Screen {
    let mut cells: Vec<Cell> = pairs.concat().into_iter().map(Cell::from).collect();
    cells.sort();
    player.see_that("the step's board", |screen| screen.tiles().map(|(_, cell)| cell).eq(cells.iter().copied()))
}

fn double_click(player: &Player, [x, y]: [i32; 2]) {
    player.xdotool(&format!("mousemove {x} {y} click 1 sleep 0.15 mousemove {} {} click 1", x + 2, y + 1)).unwrap();
}

#[test]
fn the_lesson_is_played_with_double_clicks_in_chinese_and_not_offered_again() {
    let player = Player::beginner();
    let window = player.open(player.command(program()).env("LANGUAGE", "zh_CN"));
    let offer = player.see_that("the offer", |screen| screen.focused().is_some_and(|button| button.name == "新手教学"));
    double_click(&player, offer.focused().unwrap().middle);
    for pairs in LESSON {
        let screen = see_step(&player, pairs);
        for cell in pairs.concat() {
            double_click(&player, screen.middle_of(cell.into()));
        }
    }
    player.see_that("the closing card", |screen| {
        screen.focused().is_some_and(|focus| focus.tile().is_none() && focus.is_button())
    });
    player.quit(window);

    let window = player.start("");
    assert!(player.see("Pairs left: 40").find("Learn to Play").is_none());
    player.match_pairs(1);
    player.quit(window);
}

#[test]
fn the_lesson_is_played_by_keyboard_and_a_refusal_is_read_out() {
    let player = Player::beginner();
    let window = player.start("");
    player.see_that("the offer", |screen| screen.focused().is_some_and(|button| button.name == "Learn to Play"));
    player.keys("Return");
    for (step, pairs) in LESSON.into_iter().enumerate() {
        see_step(&player, pairs);
        let mut cursor = Cell::default();
        let mut pick = |cells: &[[u8; 2]]| {
            for &cell in cells {
                player.keys(&(way(cursor, cell.into()) + "space"));
                cursor = cell.into();
            }
        };
        if step == 4 {
            pick(&pairs[2]);
            player.see("three turns");
        }
        pick(&pairs.concat());
    }
    player.see_that("the closing card", |screen| {
        screen.focused().is_some_and(|focus| focus.tile().is_none() && focus.is_button())
    });
    player.keys("Return");
    player.see("Pairs left: 40");
    player.quit(window);
}

#[test]
fn the_offer_can_be_skipped_and_a_start_with_options_has_none() {
    let player = Player::beginner();
    let window = player.start("play --mode classic");
    assert!(player.see("Pairs left: 40").find("Learn to Play").is_none());
    player.quit(window);

    let window = player.start("");
    player.press("Skip");
    let screen = player.see_that("the board alone", |screen| screen.find("Skip").is_none());
    for cell in solution(&player.classic(|_| true))[0] {
        double_click(&player, screen.middle_of(cell));
    }
    player.classic(|game| board(game).tile_count() == 78);
    player.quit(window);
}

#[test]
fn a_fast_player_on_a_laptop_skips_the_lesson_and_loses_no_click() {
    let player = Player::at("1366x768", &[]);
    fs::remove_file(player.path("settings.json")).unwrap();
    let window = player.start("");
    player.see("Skip");
    player.keys("Escape");
    player.see_that("the board alone", |screen| screen.find("Skip").is_none());
    player.match_pairs(40);
    player.see("Level 1 Cleared");
    player.quit(window);
}
