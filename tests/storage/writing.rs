//! These tests check that a write replaces the file whole, or leaves the old one and says why.

use std::fs::{self, File, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use lianliankan_core::rules::board::Shift;
use lianliankan_core::storage::{Contents, Document, Fault, Problem, Report, Writer};

use crate::home::{Home, files_beside, json_in, put, read_whole, sample};
use crate::patience::eventually;
use crate::play::*;

pub fn write(path: &Path, document: impl Document) -> Vec<Report> {
    let writer = Writer::start(|| ());
    writer.replace(path.to_owned(), Contents::of(&document));
    writer.flush();
    writer.take_reports()
}

#[test]
fn files_are_where_the_manual_says() {
    let home = Home::new();
    for (name, path) in home.stored_files() {
        let base = if name == "settings.json" { "config" } else { "data" };
        assert_eq!(path, home.path(&format!("{base}/lianliankan/{name}")));
    }
    assert_eq!(home.folders.maps(), home.path("data/lianliankan/maps"));
}

#[test]
fn a_saved_game_has_the_promised_keys_and_its_board_whole() {
    let home = Home::new();
    let game = classic(7);
    let path = home.folders.save();
    assert_eq!(write(&path, game.clone()), [Report::Written(path.clone())]);
    let file = json_in(&path);
    let promised = ["version", "mode", "level", "score", "hints", "shuffles"].map(|key| file[key].to_string());
    assert_eq!(promised, ["3", "\"classic\"", "1", "0", "3", "3"]);
    assert_eq!(file["board"], serde_json::json!(game.board().to_rows()));
    assert_eq!((read_whole(&path), files_beside(&path)), (Ok(Some(game)), vec!["save.json".to_owned()]));
}

#[test]
fn the_longest_game_on_the_largest_board_can_be_read_back() {
    let home = Home::new();
    let mut game = free(30, 16, Shift::None, 1);
    take_winning_pairs(&mut game, 239);
    write(&home.folders.save(), game.clone());
    assert!(fs::metadata(home.folders.save()).unwrap().len() < 1 << 20);
    assert_eq!(read_whole(&home.folders.save()), Ok(Some(game)));
}

#[test]
fn the_old_file_is_never_written_into() {
    let home = Home::of_first_release();
    fs::hard_link(home.folders.save(), home.path("old")).unwrap();
    write(&home.folders.save(), classic(1));
    assert_eq!(fs::read_to_string(home.path("old")).unwrap(), sample("save.json"));
    assert_eq!(read_whole(&home.folders.save()), Ok(Some(classic(1))));
}

#[test]
fn a_reader_sees_only_whole_files_while_two_copies_write() {
    let home = Home::new();
    let games = [classic(1), free(30, 16, Shift::Left, 1)];
    let path = &home.folders.save();
    write(path, games[0].clone());
    thread::scope(|scope| {
        let copies = games.each_ref().map(|game| {
            scope.spawn(move || (0..15).all(|_| write(path, game.clone()) == [Report::Written(path.clone())]))
        });
        while !copies.iter().all(|copy| copy.is_finished()) {
            assert!(games.contains(&read_whole(path).unwrap().unwrap()));
        }
        assert!(copies.into_iter().all(|copy| copy.join().unwrap()));
    });
}

#[test]
fn the_last_of_many_quick_writes_is_on_disk_when_the_writer_ends() {
    let home = Home::new();
    let writer = Writer::start(|| ());
    for seed in 0..50 {
        writer.replace(home.folders.save(), Contents::of(&classic(seed)));
    }
    drop(writer);
    assert_eq!(read_whole(&home.folders.save()), Ok(Some(classic(49))));
}

#[test]
fn writing_happens_on_another_thread() {
    let home = Home::new();
    let (woken, wakes) = mpsc::channel();
    let writer = Writer::start(move || woken.send(thread::current().id()).unwrap());
    writer.replace(home.folders.save(), Contents::of(&classic(1)));
    assert_ne!(wakes.recv().unwrap(), thread::current().id());
    assert_eq!(writer.take_reports(), [Report::Written(home.folders.save())]);
}

/// Returns a path for `save.json` of the greatest length allowed, so that the writer's draft beside it cannot be made.
fn save_with_no_room_beside_it(home: &Home) -> PathBuf {
    const LONGEST_PATH: usize = 4095;
    let mut folder = home.path("deep");
    while folder.as_os_str().len() < LONGEST_PATH - 250 {
        folder.push("d".repeat(200));
    }
    folder.push("d".repeat(LONGEST_PATH - folder.as_os_str().len() - "//save.json".len()));
    folder.join("save.json")
}

#[test]
fn a_failed_write_is_reported_and_the_old_file_stays() {
    let home = Home::new();
    let path = save_with_no_room_beside_it(&home);
    put(&path, sample("save.json"));
    let problem = Problem { path: path.clone(), fault: Fault::Unwritable(ErrorKind::InvalidFilename) };
    assert_eq!(write(&path, classic(1)), [Report::Failed(problem)]);
    assert_eq!(fs::read_to_string(&path).unwrap(), sample("save.json"));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let home = Home::new();
    let path = home.folders.save();
    let _blocked = home.block_folder_of(&path);
    let reports = write(&path, classic(1));
    assert!(matches!(&reports[..], [Report::Failed(Problem { fault: Fault::Unwritable(_), .. })]), "{reports:?}");
}

#[test]
fn a_file_linked_from_elsewhere_stays_a_link() {
    let home = Home::of_first_release();
    fs::rename(home.folders.save(), home.path("synced.json")).unwrap();
    symlink(home.path("synced.json"), home.folders.save()).unwrap();
    write(&home.folders.save(), classic(1));
    assert!(home.folders.save().is_symlink());
    assert_eq!(read_whole(&home.path("synced.json")), Ok(Some(classic(1))));
}

#[test]
fn only_old_drafts_are_swept_away() {
    let home = Home::new();
    let path = home.folders.autosave("classic");
    for (name, age) in [(".draft-old", 86_400), (".draft-new", 0), ("classic.json", 86_400)] {
        put(&path.with_file_name(name), "{");
        let written = SystemTime::now() - Duration::from_secs(age);
        File::open(path.with_file_name(name)).unwrap().set_modified(written).unwrap();
    }
    Writer::start(|| ()).sweep(&home.folders);
    assert_eq!(files_beside(&path), [".draft-new", "classic.json"]);
}

#[test]
fn a_file_keeps_its_mode() {
    for mode in [0o644, 0o600, 0o664] {
        let home = Home::of_first_release();
        fs::set_permissions(home.folders.save(), Permissions::from_mode(mode)).unwrap();
        write(&home.folders.save(), classic(1));
        assert_eq!(fs::metadata(home.folders.save()).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_failed_write_is_tried_again_unasked_until_it_succeeds() {
    let home = Home::new();
    let writer = Writer::start(|| ());
    let blocked = home.block_folder_of(&home.folders.save());
    writer.replace(home.folders.save(), Contents::of(&classic(1)));
    writer.flush();
    assert!(matches!(writer.take_reports()[..], [Report::Failed(_)]));
    drop(blocked);
    assert_eq!(eventually("it is tried again", || writer.take_reports().pop()), Report::Written(home.folders.save()));
    assert_eq!(read_whole(&home.folders.save()), Ok(Some(classic(1))));
}
