//! These tests check that a best time needs a board that was not seen before, and a clock that never went back.

use lianliankan_core::games::AUTOSAVE_MS;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::tile_game::{Command, Setup};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

fn timed_boards() -> [Setup; 3] {
    [Setup::daily(TODAY), Setup::free(rectangle(4, 4), Shift::Down, 1), Setup::journey(1, 1)]
}

fn best_after_clearing(run: &mut Run) -> Option<u64> {
    run.set_paused(false);
    run.clear_level_in(1000);
    run.wait_for_writes();
    run.best_ms()
}

#[test]
fn a_board_studied_between_save_and_load_is_unranked_even_after_a_kill() {
    for (setup, is_killed) in timed_boards().into_iter().flat_map(|setup| [(setup.clone(), false), (setup, true)]) {
        let home = Home::new();
        let mut run = Run::on(&home, setup);
        run.save();
        run.pass(60_000);
        if is_killed {
            drop(run);
            run = Run::start(&home);
        }
        run.load();
        assert_eq!((best_after_clearing(&mut run), run.present().sets_record()), (None, false));
    }
}

#[test]
fn a_pause_a_quit_or_a_save_that_is_loaded_unplayed_costs_no_rank() {
    for setup in timed_boards() {
        let home = Home::new();
        let mut run = Run::on(&home, setup);
        run.pass(5000);
        run.set_paused(true);
        run.save();
        run.quit();
        let mut run = Run::start(&home);
        run.load();
        assert_eq!(best_after_clearing(&mut run), Some(6000));
    }
}

#[test]
fn time_that_a_kill_or_a_freeze_kept_off_the_clock_counts() {
    for setup in timed_boards() {
        let home = Home::new();
        let mut run = Run::on(&home, setup);
        run.pass(AUTOSAVE_MS - 1);
        drop(run);
        let mut run = Run::start(&home);
        run.pass_frozen(777);
        run.set_paused(false);
        run.pass_frozen(20_000);
        assert_eq!(best_after_clearing(&mut run), Some(AUTOSAVE_MS + 21_000));
    }
}

#[test]
fn the_daily_is_unranked_once_its_code_has_been_played() {
    for is_begun in [false, true] {
        let home = Home::new();
        let mut run = Run::start(&home);
        run.choose(if is_begun { DAILY } else { CLASSIC });
        run.wish(TileStart::Setup(Setup::from_code(Setup::daily(TODAY).code_of(1).unwrap())));
        run.play(Command::Hint);
        run.choose(DAILY);
        assert_eq!((run.present().sets_record(), best_after_clearing(&mut run)), (false, None));
    }
}

#[test]
fn a_daily_cleared_in_one_copy_is_unranked_in_another() {
    let home = Home::new();
    let mut first = Run::start(&home);
    let mut second = Run::start(&home);
    first.choose(DAILY);
    first.pass(8000);
    assert_eq!(best_after_clearing(&mut first), Some(9000));
    second.choose(DAILY);
    assert_eq!((second.present().sets_record(), best_after_clearing(&mut second)), (false, Some(9000)));
}

#[test]
fn a_change_of_date_gives_no_second_try() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for (day, is_ranked) in
        [(TODAY, true), (TODAY.tomorrow().unwrap(), true), (TODAY, false), (TODAY.tomorrow().unwrap(), false)]
    {
        set_today(day);
        run.choose(DAILY);
        run.answer(true);
        assert_eq!((run.present().setup().day, run.present().sets_record()), (Some(day), is_ranked));
    }
}

#[test]
fn a_lamp_lit_in_the_daily_leaves_a_free_play_game_its_rank() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::Down, 1));
    run.choose(DAILY);
    run.change_settings(|settings| settings.lamp = true);
    run.choose(FREE);
    assert_eq!((run.lamp_is_lit(), best_after_clearing(&mut run)), (false, Some(1000)));
}
