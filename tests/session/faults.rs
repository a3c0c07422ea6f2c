//! These tests check that the game starts and plays, whatever is wrong with its files.

use std::fs;
use std::path::Path;

use lianliankan_core::events::Notice;
use lianliankan_core::profile::TopTen;
use lianliankan_core::rules::tile_game::Command;
use lianliankan_core::storage::{Fault, Problem};

use crate::home::{Home, json_in, put, sample};
use crate::play::*;
use crate::run::*;

/// Plays so that the stored files are read and written, and returns the problems that the player was told of.
fn use_every_file(home: &Home) -> Vec<Problem> {
    let mut run = Run::start(home);
    run.load();
    run.answer(true);
    for choice in all_modes() {
        run.choose(choice);
        run.new_game();
        run.answer(true);
        run.new_game();
        run.answer(true);
    }
    run.win_gomoku();
    run.choose(CLASSIC);
    run.take_pairs(1);
    run.save();
    run.run_out_of_time();
    run.sign_new_row("Bo");
    run.close();
    run.problems()
}

fn assert_kept_and_reported(home: &Home, path: &Path, contents: &str) {
    put(path, contents);
    match &use_every_file(home)[..] {
        [Problem { path: reported, fault: Fault::Damaged { kept_as: Some(kept), .. } }] if reported == path => {
            assert_eq!(fs::read_to_string(kept).unwrap(), contents);
        }
        other => panic!("{}: {other:?}", path.display()),
    }
    assert_eq!(use_every_file(home), []);
}

#[test]
fn each_damaged_file_is_kept_and_reported_once() {
    for index in 0..Home::new().stored_files().len() {
        let home = Home::of_first_release();
        let (name, path) = &home.stored_files()[index];
        let half: String = sample(name).chars().take(sample(name).len() / 2).collect();
        assert_kept_and_reported(&home, path, &half);
        assert_kept_and_reported(&home, path, "");
    }
}

#[test]
fn an_impossible_game_or_one_of_another_mode_is_kept_and_reported() {
    let five = sample("autosave/five-snake.json");
    let cases = [
        ("classic", sample("autosave/classic.json").replace("\"level\":1", "\"level\":0")),
        ("classic", sample("autosave/arcade.json")),
        ("free", five.clone()),
        ("five-snake", five.replace("\"running\"", "\"player-turn\"")),
        ("five-snake", sample("save.json")),
    ];
    for (mode, contents) in cases {
        let home = Home::new();
        assert_kept_and_reported(&home, &home.folders.autosave(mode), &contents);
    }
}

#[test]
fn newer_files_are_reported_and_never_overwritten() {
    let home = Home::new();
    let newer = r#"{"version": 99}"#;
    for (_, path) in &home.stored_files() {
        put(path, newer);
    }
    let problems = use_every_file(&home);
    assert!(problems.iter().all(|problem| problem.fault == Fault::Newer), "{problems:?}");
    for (name, path) in home.stored_files() {
        assert!(problems.iter().any(|problem| problem.path == path), "{name}");
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }
}

#[test]
fn each_file_that_cannot_be_written_is_reported_once() {
    let home = Home::new();
    let _blocked = [home.folders.settings(), home.folders.save()].map(|file| home.block_folder_of(&file));
    let problems = use_every_file(&home);
    assert!(problems.iter().all(|problem| matches!(problem.fault, Fault::Unwritable(_))), "{problems:?}");
    for (name, path) in home.stored_files() {
        assert_eq!(problems.iter().filter(|problem| problem.path == path).count(), 1, "{name}");
    }
}

#[test]
fn every_failed_save_is_reported_and_called_saved_only_once_it_is() {
    let home = Home::of_first_release();
    let mut run = Run::start(&home);
    run.choose(CLASSIC);
    run.notices();
    let blocked = home.block_folder_of(&home.folders.save());
    // Save also writes the progress file, whose failure is reported only once. The save's own is reported each time.
    let save = home.folders.save();
    let progress = home.folders.progress();
    for failed in [vec![save.clone(), progress.clone()], vec![save.clone()]] {
        run.save();
        let path_of = |notice| if let Notice::Stored(problem) = notice { problem.path } else { panic!("{notice:?}") };
        assert_eq!(run.notices().into_iter().map(path_of).collect::<Vec<_>>(), failed);
    }
    drop(blocked);
    assert_eq!(run.notices(), [Notice::Written(save), Notice::Saved, Notice::Written(progress)]);
    assert_eq!(json_in(&home.folders.save())["mode"], CLASSIC);
}

#[test]
fn what_could_not_be_written_is_written_at_exit_once_there_is_room() {
    let home = Home::new();
    let blocked = [home.folders.settings(), home.folders.save()].map(|file| home.block_folder_of(&file));
    let mut run = Run::start(&home);
    run.take_pairs(1);
    run.run_out_of_time();
    run.sign_new_row("Bo");
    let games = [ARCADE, FREE].map(|mode| {
        run.choose(mode);
        run.play(Command::Hint);
        (mode, stored(run.present()))
    });
    assert_ne!(run.problems(), []);
    drop(blocked);
    run.quit();

    let mut run = Run::start(&home);
    assert_eq!(
        (run.present_mode().name, run.profile().hall_of_fame.rows(TopTen::Classic)[0].name.as_str()),
        (FREE, "Bo")
    );
    for (mode, game) in games {
        run.choose(mode);
        assert_eq!(stored(run.present()), game);
    }
}
