//! These tests cover Rush at a seat: aiming a bomb, clicks on stones and ice, and what is stored of a game.

use lianliankan_core::audio::Effect;
use lianliankan_core::events::SeatEvent;
use lianliankan_core::games::SeatInput;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::TopTen;
use lianliankan_core::rules::board::Mark;
use lianliankan_core::rules::tile_game::{Command, Prop, Setup};

use crate::home::{Home, put};
use crate::play::{rush, stored};
use crate::run::{RUSH, Run};

fn take_winning_pair(run: &mut Run) {
    let pair = run.present().winning_pair().unwrap();
    run.play(Command::Match(pair));
}

#[test]
fn a_bomb_is_taken_up_and_put_away_for_nothing_and_spent_on_a_tile() {
    let home = Home::new();
    let mut run = Run::on(&home, rush(1).setup().clone());
    let tile = run.present().board().tiles().next().unwrap().0;
    let pairs = run.present().pairs_left();
    for put_away in [SeatInput::Use(Prop::Bomb), SeatInput::Deselect] {
        run.input(SeatInput::Use(Prop::Bomb));
        run.input(put_away);
        assert!(!run.own_seat().pointer.is_aiming);
    }
    run.input(SeatInput::Use(Prop::Bomb));
    run.events.clear();
    run.select(tile);
    assert_eq!((run.present().pairs_left(), run.present().in_hand(Prop::Bomb)), (pairs - 1, Some(0)));
    assert_eq!(Effect::answering(&run.events), [Effect::Bomb]);
    run.input(SeatInput::Use(Prop::Bomb));
    assert!(!run.own_seat().pointer.is_aiming);
    run.assert_shows(run.present().board());
}

#[test]
fn stones_and_ice_are_only_knocked_on_and_the_pieces_follow_every_thaw_and_undo() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.wish(TileStart::Setup(Setup::from_code("snowman-none-1-v1".parse().unwrap())));
    for mark in [Mark::Stone, Mark::Ice] {
        let cell = run.present().board().cells_of(mark).next().unwrap();
        assert_eq!(run.input(SeatInput::Select(cell)), [SeatEvent::PickedObstacle(cell, mark)]);
    }
    run.events.clear();
    while run.present().pairs_left() > 1 {
        take_winning_pair(&mut run);
        run.assert_shows(run.present().board());
    }
    assert!(Effect::answering(&run.events).contains(&Effect::Thaw));
    while run.present().match_count() > 0 {
        run.play(Command::Undo);
        run.assert_shows(run.present().board());
    }
    assert_eq!(run.present().board().cells_of(Mark::Ice).count(), 18);
}

#[test]
fn a_run_is_kept_but_neither_saved_nor_loaded_and_ends_in_its_own_top_ten() {
    let home = Home::new();
    let mut run = Run::on(&home, rush(1).setup().clone());
    for _ in 0..7 {
        take_winning_pair(&mut run);
    }
    run.input(SeatInput::Use(Prop::Freeze));
    assert!(!run.can_save());
    let before = run.present().clone();
    run.quit();

    put(&home.folders.save(), stored(&rush(2)).to_string());
    let mut run = Run::start(&home);
    run.load();
    assert_eq!((run.present_mode().name, run.present(), run.asked_about()), (RUSH, &before, None));
    run.set_paused(false);
    run.pass(128_000);
    let row = &run.profile().hall_of_fame.rows(TopTen::Rush)[0];
    assert_eq!((row.score, row.level, row.combo), (1000, 1, Some(7)));
}
