//! These tests check that a stored file that cannot be used is reported, and never destroyed.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};

use lianliankan_core::profile::Settings;
use lianliankan_core::profile::{HallOfFame, Progress};
use lianliankan_core::rules::tile_game::TileGame;
use lianliankan_core::storage::{Document, Fault, Problem, Report, Shared, Writer};

use crate::home::{Home, parsed, put, read_whole, sample};
use crate::play::classic;
use crate::writing::write;

/// Runs a generic check on the samples of the settings, the hall of fame, the progress and a saved game.
#[macro_export]
macro_rules! for_each_kind {
    ($check:ident) => {
        $check::<Settings>(&sample("settings.json"));
        $check::<HallOfFame>(&sample("hall-of-fame.json"));
        $check::<Progress>(&sample("progress.json"));
        $check::<TileGame>(&sample("save.json"));
    };
}

/// Reads a damaged file, and returns the cause and the path to which the file was moved.
#[track_caller]
fn set_aside<T: Document>(path: &Path) -> (String, PathBuf) {
    match read_whole::<T>(path).map(|_| "it was read") {
        Err(Problem { fault: Fault::Damaged { cause, kept_as: Some(kept) }, .. }) if !path.exists() => {
            (format!("{cause:?}"), kept)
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
                if text.is_char_boundary(length) { "CutShort" } else { "NotText" },
            );
        }
    }
    for_each_kind!(check);
}

#[test]
fn an_empty_or_foreign_file_is_kept_and_reported() {
    fn check<T: Document>(text: &str) {
        assert_kept_with_cause::<T>(b"", "Empty");
        assert_kept_with_cause::<T>(b"\xef\xbb\xbf \r\n", "Empty");
        assert_kept_with_cause::<T>(b"\x89PNG\r\n", "NotText");
        let deep = "[".repeat(100_000);
        let long = format!("\"{}\"", "龙".repeat(9000));
        for foreign in ["\0\0\0\0", "null", "[]", "[1]", "7", r#"{"version": "one"}"#, &deep, &long, &text.repeat(2)] {
            assert_kept_with_cause::<T>(foreign.as_bytes(), "");
        }
    }
    for_each_kind!(check);
}

#[test]
fn impossible_contents_are_kept_and_reported() {
    let game = sample("save.json").replace("\"level\":2", "\"level\":12");
    assert_kept_with_cause::<TileGame>(game.as_bytes(), "\"level\"");
    assert_kept_with_cause::<TileGame>(
        sample("save.json").replace("\"hints\":4", "\"hints\":\"4\"").as_bytes(),
        "\"hints\"",
    );
    assert_kept_with_cause::<TileGame>(br#"{"version": 1}"#, "\"board\"");
}

#[test]
fn a_link_to_a_missing_or_mistyped_file_stays_and_is_reported() {
    for contents in [None, Some("{\"volume\": 1,}"), Some("{\"colour_scheme\": 1}")] {
        let home = Home::new();
        let link = home.folders.settings();
        let target = home.path("dotfiles.json");
        put(&link, "");
        fs::remove_file(&link).and_then(|()| symlink(&target, &link)).unwrap();
        if let Some(contents) = contents {
            put(&target, contents);
        }
        let writer = Writer::start(|| ());
        let mut problems = Vec::new();
        let mut settings = Shared::<Settings>::open(link.clone(), &writer, &mut problems);
        settings.change(&writer, |settings| settings.lamp = true);
        writer.flush();
        assert!(matches!(
            problems[..],
            [Problem { fault: Fault::BrokenLink | Fault::Damaged { kept_as: None, .. }, .. }]
        ));
        assert_eq!((link.is_symlink(), fs::read_to_string(&target).ok().as_deref()), (true, contents));

        put(&target, "{\"volume\": 1}");
        writer.flush();
        assert_eq!(
            read_whole(&target),
            Ok(Some(Settings { volume: 1, effects_volume: 1, lamp: true, ..Settings::default() }))
        );
    }
}

#[test]
fn a_huge_file_or_something_that_is_no_file_is_set_aside_unread() {
    fn check<T: Document>(_: &str) {
        let home = Home::new();
        let path = home.path("file.json");
        File::create(&path).unwrap().set_len(1 << 32).unwrap();
        assert_eq!(
            set_aside::<T>(&path),
            ("Unreadable(TooLarge { limit: 4194304 })".into(), home.path("file.damaged-1.json"))
        );
        fs::create_dir(&path).unwrap();
        assert_eq!(set_aside::<T>(&path), ("Unreadable(NotAFile)".into(), home.path("file.damaged-2.json")));
        let _socket = UnixListener::bind(&path).unwrap();
        assert_eq!(set_aside::<T>(&path), ("Unreadable(NotAFile)".into(), home.path("file.damaged-3.json")));
    }
    for_each_kind!(check);
}

#[test]
fn a_newer_file_is_neither_read_nor_replaced() {
    fn check<T: Document>(text: &str) {
        let home = Home::new();
        let newer = r#"{"version": 99, "tables": 1, "board": "of another kind"}"#;
        let path = home.path("file.json");
        put(&path, newer);
        let problem = Problem { path: path.clone(), fault: Fault::Newer };
        assert_eq!(read_whole::<T>(&path).err(), Some(problem.clone()));
        assert_eq!(write(&path, parsed::<T>(text)), [Report::Failed(problem)]);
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
    assert_eq!(read_whole(&path), Ok(Some(classic(1))));
}
