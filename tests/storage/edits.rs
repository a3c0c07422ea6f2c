//! These tests check that stored files still open after people and their editors have saved them.

use std::fmt::Debug;

use lianliankan_core::profile::Settings;
use lianliankan_core::profile::{HallOfFame, Progress};
use lianliankan_core::rules::tile_game::{Command, Refusal, TileGame};
use lianliankan_core::storage::Document;
use serde_json::Value;

use crate::damage::assert_kept_with_cause;
use crate::for_each_kind;
use crate::home::{Home, put, read_whole, sample};

fn opened<T: Document>(contents: impl AsRef<[u8]>) -> T {
    let home = Home::new();
    put(&home.path("file.json"), contents);
    read_whole(&home.path("file.json")).unwrap().unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encoding_layout_and_order_change_nothing() {
    fn check<T: Document + PartialEq + Debug>(text: &str) {
        let sorted: Value = serde_json::from_str(text).unwrap();
        let indented = format!("{sorted:#}");
        let escaped = text.replace('小', "\\u5c0f");
        let marked = format!("\u{feff}{}", indented.replace('\n', "\r\n"));
        let forms = [
            sorted.to_string().into_bytes(),
            indented.replace("  ", "\t").replace('\n', " \r").into_bytes(),
            format!("\n\n{escaped}\n\n").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        for form in forms {
            assert_eq!(opened::<T>(form), opened::<T>(text));
        }
    }
    for_each_kind!(check);
}

#[test]
fn a_missing_version_changes_nothing() {
    fn check<T: Document + PartialEq + Debug>(text: &str) {
        let mut file: Value = serde_json::from_str(text).unwrap();
        file.as_object_mut().unwrap().remove("version").unwrap();
        assert_eq!(opened::<T>(file.to_string()), opened::<T>(text));
    }
    for_each_kind!(check);
}

#[test]
fn a_slip_in_the_syntax_is_reported_with_its_line() {
    fn check<T: Document>(text: &str) {
        let open = text.trim_end().strip_suffix('}').unwrap();
        for slip in [format!("{open},}}"), format!("// mine\n{text}"), text.replace('"', "'"), text.replace('"', "“")]
        {
            assert_kept_with_cause::<T>(slip.as_bytes(), "NotJson");
        }
        assert_kept_with_cause::<T>(&[open.as_bytes(), b",\"note\":\"Ren\xe9\"}"].concat(), "NotText");
    }
    for_each_kind!(check);
}

#[test]
fn what_may_be_empty_may_be_left_out() {
    assert_eq!(opened::<Settings>(r#"{"version": 1}"#), Settings::default());
    assert_eq!(opened::<HallOfFame>(r#"{"version": 1}"#), HallOfFame::default());
    let progress: Progress = opened(r#"{"version": 1, "journey": {"cleared": [0, 1, 2, 99]}}"#);
    assert_eq!((progress.journey.pictures().collect(), progress.daily.best_ms()), (vec![1, 2], None));

    let mut file: Value = serde_json::from_str(&sample("save.json")).unwrap();
    for key in ["undo", "redo", "verdict", "hint", "bonus", "day", "known", "helped", "loaded", "shuffles_made"] {
        file.as_object_mut().unwrap().remove(key).unwrap();
    }
    let bare: TileGame = opened(file.to_string());
    let whole: TileGame = opened(sample("save.json"));
    assert_eq!((bare.board(), bare.score()), (whole.board(), whole.score()));
    assert_eq!(bare.check(Command::Undo), Err(Refusal::NothingToUndo));
}
