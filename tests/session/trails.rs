//! These tests cover the Journey's trails as they are played, and what a veil hides.

use lianliankan_core::audio::Effect;
use lianliankan_core::events::SeatEvent;
use lianliankan_core::games::review::board_in;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{Cover, SeatInput};
use lianliankan_core::profile::Stop;
use lianliankan_core::rules::board::{Cell, Drawing, Mark, Shift};
use lianliankan_core::rules::tile_game::{Command, Setup};

use crate::home::{Home, put};
use crate::play::*;
use crate::run::*;

fn stop(name: &str) -> Stop {
    name.parse().unwrap()
}

fn on_board(home: &Home, text: &str) -> Run {
    Run::on(home, Setup::free(Drawing::parse(text.as_bytes()).unwrap().into(), Shift::None, 1))
}

fn veiled_cells(run: &Run) -> Vec<Cell> {
    let seat = run.own_seat();
    seat.pieces
        .all()
        .iter()
        .filter(|piece| seat.cover_of(piece, None) == Some(Cover::Veil))
        .map(|piece| piece.cell)
        .collect()
}

#[test]
fn new_game_tries_a_lost_level_again_and_goes_on_after_a_won_one() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::journey(1, 1));
    run.wish(TileStart::Journey(stop("1-1")));
    assert_eq!(Stop::of(run.present()), stop("1"), "the trail is closed");
    run.clear_level_in(1000);
    run.wish(TileStart::Journey(stop("1-1")));
    assert_eq!(run.asked_about(), None, "a cleared picture is nothing to give up");
    run.run_out_of_time();
    run.new_game();

    for name in ["1-1", "1-2", "1-3", "1-4", "1-5"] {
        assert_eq!(Stop::of(run.present()), stop(name));
        run.clear_level_in(2000);
        assert_eq!(run.own_seat().unlocked_look.is_some(), name == "1-3");
        run.new_game();
    }
    assert_eq!(Stop::of(run.present()), stop("2"));
    run.quit();
    let run = Run::start(&home);
    let journey = &run.profile().progress.journey;
    assert_eq!((journey.total_stars(), journey.best_ms(stop("1-5")), journey.pictures().count()), (18, Some(2000), 1));
}

#[test]
fn a_lock_cannot_be_picked_until_the_last_key_has_gone() {
    let home = Home::new();
    let mut run = on_board(&home, "1k 1 2k 2\n3l 3 4 4");
    run.take([cell(0, 0), cell(0, 1)]);
    assert_eq!(run.input(SeatInput::Select(cell(1, 0))), [SeatEvent::PickedObstacle(cell(1, 0), Mark::Lock)]);
    assert!(run.effects().contains(&Effect::Key) && !run.effects().contains(&Effect::Unlock));
    run.take([cell(0, 2), cell(0, 3)]);
    assert!(run.effects().contains(&Effect::Unlock));
    run.take([cell(1, 0), cell(1, 1)]);
}

#[test]
fn a_veil_shows_its_face_only_while_selected_and_the_light_on_twins_passes_it_by() {
    let home = Home::new();
    let mut run = on_board(&home, "1v 2 2 . 1\n. . . . .\n3v . 3 4 4");
    run.input(SeatInput::LightFace(cell(0, 4)));
    assert!(run.own_seat().is_lit(cell(0, 4)) && !run.own_seat().is_lit(cell(0, 0)));
    run.input(SeatInput::LightFace(cell(2, 0)));
    assert!(!run.own_seat().is_lit(cell(2, 2)));

    run.select(cell(0, 0));
    assert_eq!(veiled_cells(&run), [cell(2, 0)]);
    run.input(SeatInput::Deselect);
    assert_eq!(veiled_cells(&run), [cell(0, 0), cell(2, 0)]);
    run.take([cell(0, 1), cell(0, 2)]);
    assert!(veiled_cells(&run) == [cell(2, 0)] && run.effects().contains(&Effect::Unveil));
}

#[test]
fn no_tile_can_be_followed_under_a_veil_in_a_shuffle() {
    let home = Home::new();
    let mut run = Run::on(&home, stop("8-5").setup(1).unwrap());
    let veiled = veiled_cells(&run);
    for _ in 0..3 {
        run.play(Command::Shuffle);
        run.assert_shows(run.present().board());
        let mut moved = run.own_seat().pieces.all().iter().filter(|piece| piece.from != piece.cell);
        assert!(moved.all(|piece| !veiled.contains(&piece.from) && !veiled.contains(&piece.cell)));
    }
}

#[test]
fn the_stored_samples_open_whole() {
    let home = Home::new();
    put(&home.folders.autosave(JOURNEY), include_str!("../data/stored/v3/journey.json"));
    put(&home.folders.progress(), include_str!("../data/stored/v3/progress.json"));
    put(&home.path("past.json"), include_str!("../data/stored/v3/past-board.json"));
    let mut run = Run::start(&home);
    run.resume(JOURNEY);
    assert_eq!((run.problems(), Stop::of(run.present()), run.present().match_count()), (vec![], stop("15-4"), 3));
    assert_eq!(run.profile().progress.journey.stars(stop("1-1")), 3);
    assert_eq!(board_in(&home.path("past.json")).unwrap().timeline.moves.len(), 20);
}
