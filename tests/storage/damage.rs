//! A file that cannot be used is reported, and never destroyed.

use std::fs::{self, File};
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};

use lianliankan::internals::profile::Settings;
use lianliankan::internals::profile::{HallOfFame, Progress};
use lianliankan::internals::rules::tile_game::TileGame;
use lianliankan::internals::storage::{Document, Fault, Problem, Report, Writer, read};

use crate::home::{Home, put, sample};
use crate::play::classic;
use crate::writing::write;

/// Runs a generic check on the sample of each kind of file.
#[macro_export]
macro_rules! for_each_kind {
    ($check:ident) => {
        $check::<Settings>(&sample("settings.json"));
        $check::<HallOfFame>(&sample("hall-of-fame.json"));
        $check::<Progress>(&sample("progress.json"));
        $check::<TileGame>(&sample("save.json"));
    };
}

/// The cause, and where the file now is.
#[track_caller]
fn set_aside<T: Document>(path: &Path) -> (String, PathBuf) {
    match read::<T>(path).map(|_| "it was read") {
        Err(Problem { fault: Fault::Damaged { cause, kept_as: Some(kept) }, .. }) if !path.exists() => {
            (cause.to_string(), kept)
        }
        other => panic!("{other:?}"),
    }
}

#[track_caller]
pub fn assert_kept_with_cause<T: Document>(contents: &[u8], expected: &str) {
    let home = Home::new();
    put(&home.path("file.json"), contents);
    let (cause, kept) = set_aside::<T>(&home.path("file.json"));
    assert!(cause.contains(expected) && cause.len() < 200, "{cause}");
    assert_eq!(fs::read(kept).unwrap(), contents);
}

#[test]
fn a_file_cut_short_anywhere_is_kept_and_reported() {
    fn check<T: Document>(text: &str) {
        for length in (1..text.trim_end().len()).step_by(text.len() / 40) {
            assert_kept_with_cause::<T>(
                &text.as_bytes()[..length],
                if text.is_char_boundary(length) { "cut short" } else { "UTF-8" },
            );
        }
    }
    for_each_kind!(check);
}

#[test]
fn records_under_a_misspelt_key_are_kept_and_reported() {
    let misspelt = |name, key: &str| sample(name).replace(key, &key.to_uppercase());
    assert_kept_with_cause::<HallOfFame>(misspelt("hall-of-fame.json", "tables").as_bytes(), "`TABLES`");
    assert_kept_with_cause::<Progress>(misspelt("progress.json", "journey").as_bytes(), "`JOURNEY`");
    assert_kept_with_cause::<Progress>(misspelt("progress.json", "cleared").as_bytes(), "`CLEARED`");
}

#[test]
fn an_empty_or_foreign_file_is_kept_and_reported() {
    fn check<T: Document>(text: &str) {
        assert_kept_with_cause::<T>(b"", "empty");
        assert_kept_with_cause::<T>(b"\xef\xbb\xbf \r\n", "empty");
        assert_kept_with_cause::<T>(b"\x89PNG\r\n", "UTF-8");
        let (deep, long) = ("[".repeat(100_000), format!("\"{}\"", "龙".repeat(9000)));
        for foreign in ["\0\0\0\0", "null", "[]", "[1]", "7", r#"{"version": "one"}"#, &deep, &long, &text.repeat(2)] {
            assert_kept_with_cause::<T>(foreign.as_bytes(), "");
        }
    }
    for_each_kind!(check);
}

#[test]
fn impossible_contents_are_kept_and_reported() {
    let game = sample("save.json").replace("\"level\":2", "\"level\":12");
    assert_kept_with_cause::<TileGame>(game.as_bytes(), "`level`");
    assert_kept_with_cause::<TileGame>(br#"{"version": 1}"#, "missing field");
    let hall = sample("hall-of-fame.json").replacen("\"score\": ", "\"score\": -", 1);
    assert_kept_with_cause::<HallOfFame>(hall.as_bytes(), "line");
    assert_kept_with_cause::<Progress>(br#"{"version": 1, "daily": {"cleared": ["2026-02-30"]}}"#, "day");
}

#[test]
fn a_huge_file_or_something_that_is_no_file_is_set_aside_unread() {
    fn check<T: Document>(_: &str) {
        let home = Home::new();
        let path = home.path("file.json");
        File::create(&path).unwrap().set_len(1 << 32).unwrap();
        assert_eq!(set_aside::<T>(&path), ("larger than 4 MiB".into(), home.path("file.damaged-1.json")));
        fs::create_dir(&path).unwrap();
        assert_eq!(set_aside::<T>(&path), ("not an ordinary file".into(), home.path("file.damaged-2.json")));
        let _socket = UnixListener::bind(&path).unwrap();
        assert_eq!(set_aside::<T>(&path), ("not an ordinary file".into(), home.path("file.damaged-3.json")));
    }
    for_each_kind!(check);
}

#[test]
fn a_newer_file_is_neither_read_nor_replaced_nor_removed() {
    fn check<T: Document>(text: &str) {
        let (home, newer) = (Home::new(), r#"{"version": 99, "tables": 1, "board": "of another kind"}"#);
        let path = home.path("file.json");
        put(&path, newer);
        let problem = Problem { path: path.clone(), fault: Fault::Newer };
        assert_eq!(read::<T>(&path).err(), Some(problem.clone()));
        assert_eq!(write(&path, T::parse(text).unwrap()), [Report::Failed(problem)]);
        Writer::start(|| ()).remove::<T>(path.clone());
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
    for_each_kind!(check);
}

#[test]
fn a_write_sets_a_damaged_file_aside_first() {
    let home = Home::new();
    let path = home.folders.save();
    put(&path, "{ half");
    let reports = write(&path, classic(1));
    assert!(matches!(&reports[..], [Report::SetAside(_), Report::Written(_)]), "{reports:?}");
    assert_eq!(fs::read_to_string(path.with_file_name("save.damaged-1.json")).unwrap(), "{ half");
    assert_eq!(read(&path), Ok(Some(classic(1))));
}
