//! These tests check when the autosave is written, and so what a killed program leaves on disk.

use std::fs;

use lianliankan_core::rules::board::{Random, Shift};
use lianliankan_core::rules::tile_game::{Command, Phase, Setup};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

/// Asserts that the autosave holds the present game exactly.
fn assert_stored(run: &mut Run) {
    let mut file = run.autosaved(run.present_mode().name).unwrap();
    let [version, turn] = ["version", "turn"].map(|key| file.as_object_mut().unwrap().remove(key).unwrap());
    assert_eq!((version, turn.is_u64(), file), (3.into(), true, stored(run.present())));
}

#[test]
fn a_copy_that_was_not_played_leaves_the_other_copys_game_alone() {
    let home = Home::new();
    let mut playing = Run::start(&home);
    playing.take_pairs(1);
    assert_stored(&mut playing);
    let idle = Run::start(&home);
    playing.take_pairs(2);
    assert_stored(&mut playing);
    idle.quit();
    assert_stored(&mut playing);
}

#[test]
fn every_deal_and_move_is_written_with_no_time_passing() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for mode in TILE_MODES {
        run.choose(mode);
        assert_stored(&mut run);
        run.take_pairs(35);
        assert_stored(&mut run);
        for command in [Command::Undo, Command::Redo, Command::Shuffle, Command::Hint] {
            run.play(command);
            assert_stored(&mut run);
        }
    }
}

#[test]
fn a_running_clock_is_never_five_seconds_ahead_of_the_file() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::journey(1, 1));
    run.pass(1);
    for _ in 0..20 {
        let on_disk = run.autosaved(JOURNEY).unwrap()["clock"]["spent_ms"].as_u64().unwrap();
        run.pass_until_due();
        assert!(run.present().clock().spent_ms - on_disk <= 5000);
    }
    run.pass(300);
    run.set_paused(true);
    assert_stored(&mut run);
}

#[test]
fn a_kill_between_levels_keeps_the_bonus_once() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::classic(None, 1));
    run.clear_level_in(1000);
    let score = run.present().score();
    drop(run);

    let mut run = Run::start(&home);
    assert_eq!((run.is_paused(), run.present().phase()), (true, Phase::BetweenLevels));
    run.set_paused(false);
    run.pass_until_due();
    assert_eq!((run.present().level(), run.present().score()), (2, score));
    assert_stored(&mut run);
}

#[test]
fn a_finished_game_is_not_resumed() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.take_pairs(1);
    run.run_out_of_time();
    assert_eq!(run.autosaved(CLASSIC), None);
    run.quit();
    let run = Run::start(&home);
    assert_eq!((run.present().phase(), run.present().score(), run.is_paused()), (Phase::Playing, 0, false));
}

#[test]
fn clearing_the_largest_board_writes_less_than_8_mb() {
    for shift in [Shift::None, Shift::Inward] {
        let home = Home::new();
        let mut random = Random::new(1);
        let mut run = Run::on(&home, Setup::free(rectangle(30, 16), shift, 1));
        let mut bytes = 0;
        while !run.present().is_over() {
            run.wait_for_writes();
            bytes += fs::metadata(home.folders.autosave(FREE)).unwrap().len();
            match random_pair(run.present(), &mut random) {
                // Most of a person's moves leave the known solution, and the solver then finds another.
                Some(pair)
                    if run.present().pairs_left().is_multiple_of(8) || run.present().winning_pair().is_none() =>
                {
                    run.take(pair)
                }
                Some(_) => run.take_pairs(1),
                None => run.play(Command::Shuffle),
            }
            run.wait_until(|run| run.present().outlook().is_some());
        }
        println!("{shift}: {bytes} bytes");
        assert!((500_000..8_000_000).contains(&bytes), "{bytes}");
    }
}

#[test]
fn a_game_that_is_loaded_after_it_ended_is_stored_again() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::None, 1));
    run.save();
    run.clear_level_in(1000);
    assert_eq!(run.autosaved(FREE), None);
    run.load();
    assert_stored(&mut run);
}
