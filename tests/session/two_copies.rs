//! These tests run two copies of the program on the same files, in cases that lost a game or ranked a rehearsed board.

use lianliankan_core::events::Notice;
use lianliankan_core::games::AUTOSAVE_MS;
use lianliankan_core::profile::Progress;
use lianliankan_core::rules::ranking::Unranked;
use lianliankan_core::rules::tile_game::{Setup, TileGame};
use lianliankan_core::storage::read;

use crate::folders::paths_in;
use crate::home::Home;
use crate::run::*;

fn stored_score(run: &mut Run) -> Option<u64> {
    run.autosaved(CLASSIC).map(|game| game["score"].as_u64().unwrap())
}

/// Returns a copy that was left running after 2 matches, while a second played on to 30 and quit.
fn overtaken(home: &Home) -> Run {
    let mut left_open = Run::start(home);
    left_open.take_pairs(2);
    left_open.wait_for_writes();
    let mut other = Run::start(home);
    other.set_paused(false);
    other.take_pairs(28);
    other.quit();
    left_open
}

/// Has another copy load the save and quit, and returns the id of the game that it loaded.
fn load_in_another_copy(home: &Home) -> u64 {
    let mut other = Run::start(home);
    other.load();
    let id = other.present().id();
    other.quit();
    id
}

#[test]
fn a_copy_left_open_takes_over_the_game_as_the_other_left_it() {
    let actions: [fn(&mut Run); 5] = [
        |run| run.pass(AUTOSAVE_MS),
        |run| run.pass(3_600_000),
        |run| run.take_pairs(1),
        |run| run.choose(CLASSIC),
        |run| {
            run.set_paused(true);
            run.set_paused(false);
        },
    ];
    for action in actions {
        let home = Home::new();
        let mut run = overtaken(&home);
        action(&mut run);
        assert_eq!(stored_score(&mut run), Some(3000));
        run.pass(0);
        assert_eq!((run.present().score(), run.notices()), (3000, vec![Notice::PlayedElsewhere]));
        run.quit();
        assert_eq!(Run::start(&home).present().score(), 3000);
    }
}

#[test]
fn a_copy_that_shows_an_old_position_until_its_time_is_up_costs_the_game_its_rank() {
    let home = Home::new();
    let mut run = overtaken(&home);
    run.pass(3_600_000);
    run.wait_until(|run| run.present().score() == 3000);
    run.wait_for_writes();
    let progress: Progress = read(&home.folders.progress(), &mut Vec::new()).unwrap();
    assert_eq!(progress.seen.judge(&run.present().attempt(true)), Err(Unranked::WentBack));
}

#[test]
fn of_two_different_games_the_one_played_last_is_resumed_and_the_other_waits_its_turn() {
    let home = Home::new();
    let mut first = Run::on(&home, Setup::classic(None, 1));
    first.wait_for_writes();
    let mut second = Run::on(&home, Setup::classic(None, 2));
    for (run, pairs) in [(&mut first, 5), (&mut second, 2)] {
        run.take_pairs(pairs);
        run.wait_for_writes();
    }
    first.pass(AUTOSAVE_MS);
    first.quit();
    second.quit();

    let mut run = Run::start(&home);
    assert_eq!(run.present().score(), 200);
    run.set_paused(false);
    run.run_out_of_time();
    run.choose(CLASSIC);
    assert_eq!((run.present().score(), run.present().clock().spent_ms), (500, AUTOSAVE_MS));
}

#[test]
fn a_game_that_ended_here_and_was_loaded_elsewhere_outlasts_a_new_game_here() {
    let home = Home::new();
    let mut ended = Run::start(&home);
    ended.take_pairs(1);
    ended.save();
    ended.take_pairs(4);
    ended.run_out_of_time();
    ended.wait_for_writes();
    ended.pass(0);
    ended.wait_for_writes();
    let id = load_in_another_copy(&home);

    // With the folder blocked, this copy cannot learn of the loaded game, and so does not ask before it replaces it.
    let blocked = home.block_folder_of(&home.folders.save());
    ended.new_game();
    ended.take_pairs(1);
    ended.wait_for_writes();
    drop(blocked);
    ended.take_pairs(1);
    ended.quit();

    let stored = paths_in(home.folders.autosaves());
    let mut games = stored.iter().filter_map(|path| read::<TileGame>(path, &mut Vec::new()));
    assert!(games.any(|game| game.id() == id), "{stored:?}");
}

#[test]
fn a_copy_that_knew_a_game_as_ended_keeps_it_once_another_has_loaded_it() {
    let home = Home::new();
    let mut first = Run::start(&home);
    first.take_pairs(1);
    first.save();
    first.run_out_of_time();
    first.choose(JOURNEY);
    first.quit();
    let mut waiting = Run::start(&home);
    waiting.wait_for_writes();
    let id = load_in_another_copy(&home);

    waiting.choose(CLASSIC);
    assert_eq!(waiting.present().id(), id);
}

#[test]
fn a_copy_that_gives_way_tells_for_how_long_it_showed_the_board() {
    let home = Home::new();
    let mut watching = Run::start(&home);
    watching.choose(JOURNEY);
    watching.take_pairs(1);
    watching.set_paused(true);
    watching.wait_for_writes();
    let mut playing = Run::start(&home);
    watching.set_paused(false);
    watching.wait_for_writes();

    let blocked = home.block_folder_of(&home.folders.save());
    watching.pass(5 * AUTOSAVE_MS);
    playing.set_paused(false);
    playing.take_pairs(2);
    watching.wait_for_writes();
    playing.wait_for_writes();
    drop(blocked);
    for run in [&mut playing, &mut watching] {
        run.wait_for_writes();
        run.pass(0);
        run.wait_for_writes();
    }
    let progress: Progress = read(&home.folders.progress(), &mut Vec::new()).unwrap();
    assert_eq!(progress.seen.judge(&playing.present().attempt(true)), Err(Unranked::WentBack));
}
