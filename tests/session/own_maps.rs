//! These tests check how the editor's drawing and the player's own maps are stored.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use lianliankan_core::events::{Event, Notice};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::EditorCommand::{CatchUp, Delete, Edit, Open, Paste, Rename, Save};
use lianliankan_core::profile::{LayoutChoice, name_of_map, own_map_named, own_maps};
use lianliankan_core::rules::board::{Map, Mark, Shift};
use lianliankan_core::rules::editor;
use lianliankan_core::rules::tile_game::Command;

use crate::folders::files_below;
use crate::home::{Home, put};
use crate::run::Run;

const LAKE: &str = "xxxx\nxiox\nxoix\nxxxx\n";

fn names(home: &Home) -> Vec<String> {
    own_maps(&home.folders.maps()).iter().map(|path| name_of_map(path.file_name().unwrap().to_str().unwrap())).collect()
}

fn drawn(run: &Run) -> String {
    run.profile().map_editor.editor().draft().sketch.to_string()
}

fn with_lake(home: &Home) -> Run {
    let mut run = Run::start(home);
    run.edit_map(Paste(LAKE.into()));
    run
}

#[test]
fn an_unsaved_drawing_survives_even_if_it_cannot_be_dealt() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.edit_map(Paste("x...\n....\n..i.\n...o\n".into()));
    run.wish(TileStart::Draft);
    assert_eq!(run.present_mode().name, "classic");
    drop(run);
    assert_eq!(drawn(&Run::start(&home)), "x...\n....\n..i.\n...o\n");
}

#[test]
fn a_name_is_only_ever_a_name() {
    for name in
        ["../../settings", "/etc/x", ".hidden", "..", "a/b", "100%", "%2F", "heart", "16x9", "湖 <b>.txt", "a\\b*?"]
    {
        let home = Home::new();
        let mut run = with_lake(&home);
        run.edit_map(Save(name.into()));
        assert_eq!(names(&home), [name]);
        let file = files_below(home.folders.maps()).pop().unwrap();
        assert_eq!((file.parent(), fs::read_to_string(&file).unwrap()), (Some(&*home.folders.maps()), LAKE.into()));
        run.wish(TileStart::Free(LayoutChoice::named(file.file_name().unwrap().to_str().unwrap()), Shift::Left));
        assert_eq!((run.present().pairs_left(), run.present().shift()), (7, Shift::None), "{name}");
    }
}

#[test]
fn a_stored_draft_cannot_name_a_file_outside_the_maps_folder() {
    let home = Home::new();
    let outside = home.path("data/lianliankan/notes.txt");
    put(&outside, "xx\n");
    put(&home.folders.draft(), r#"{"sketch": ["xx"], "file": "../notes.txt"}"#);
    let mut run = Run::start(&home);
    run.edit_map(Delete);
    assert!(outside.exists());
}

#[test]
fn renaming_never_replaces_another_map_and_deleting_keeps_the_drawing() {
    let home = Home::new();
    let mut run = with_lake(&home);
    for command in [Save("One".into()), Save("Two".into()), Rename("One".into()), Save(" \n".into())] {
        run.edit_map(command);
    }
    assert!(run.events.contains(&Event::Notice(Notice::MapNameTaken("One".into()))));
    assert_eq!(names(&home), ["One", "Two"]);
    run.edit_map(Rename("Three".into()));
    assert_eq!((names(&home), run.profile().map_editor.is_saved()), (vec!["One".into(), "Three".into()], true));
    run.edit_map(Delete);
    assert_eq!(
        (names(&home), drawn(&run), run.profile().map_editor.is_saved()),
        (vec!["One".into()], LAKE.into(), false)
    );
}

#[test]
fn opening_and_pasting_can_be_undone_and_bad_text_changes_nothing() {
    let home = Home::new();
    let mut run = with_lake(&home);
    run.edit_map(Paste("xx\nx?\n".into()));
    assert!(
        matches!(run.events.iter().rev().nth(1), Some(Event::Notice(Notice::NotAMap(error))) if error.line == Some(2))
    );
    run.edit_map(Open("castle".into()));
    assert_eq!(drawn(&run), Map::named("castle").unwrap().sketch().to_string());
    run.edit_map(Edit(editor::Edit::Undo));
    assert_eq!(drawn(&run), LAKE);
}

#[test]
fn a_map_that_cannot_be_written_is_reported_and_stays_unsaved() {
    let home = Home::new();
    let mut run = with_lake(&home);
    put(&home.folders.maps(), "a file in the folder's place");
    run.edit_map(Save("Lake".into()));
    assert!(run.events.iter().any(|event| matches!(event, Event::Notice(Notice::Stored(_)))));
    assert_eq!((drawn(&run), run.profile().map_editor.is_saved()), (LAKE.into(), false));
}

#[test]
fn an_own_map_keeps_its_best_time_until_it_is_changed() {
    let home = Home::new();
    let mut run = with_lake(&home);
    run.edit_map(Save("Lake".into()));
    run.wish(TileStart::Draft);
    run.pass(7000);
    while let Some(pair) = run.present().winning_pair() {
        run.play(Command::Match(pair));
    }
    run.edit_map(Rename("Pond".into()));
    run.wish(TileStart::Free(LayoutChoice::named("Pond.txt"), Shift::None));
    assert_eq!(run.best_ms(), Some(7000));
    run.edit_map(Paste(LAKE.replace('i', "x")));
    run.wish(TileStart::Draft);
    assert_eq!(run.best_ms(), None);
}

fn paint(run: &mut Run, row: u8, column: u8) {
    let brush = editor::Brush { mark: Mark::Tile, ..editor::Brush::default() };
    run.edit_map(Edit(editor::Edit::Touch([row, column].into(), brush)));
}

/// Returns how often the window has said that it took over another window's drawing.
fn takeovers(run: &Run) -> usize {
    run.events.iter().filter(|event| **event == Event::Notice(Notice::DrawnElsewhere)).count()
}

#[test]
fn saving_keeps_the_title_and_comments_under_any_name() {
    let home = Home::new();
    let file = |name: &str| home.folders.maps().join(name);
    put(&file("Lake.txt"), "My lake\n# by Li\nx..x\nxxxx\nxxxx\nxxxx\n");
    let mut run = Run::start(&home);
    run.edit_map(Open("Lake.txt".into()));
    paint(&mut run, 0, 1);
    paint(&mut run, 0, 2);
    for name in ["Lake", "Pond"] {
        run.edit_map(Save(name.into()));
        let saved = fs::read_to_string(file(&format!("{name}.txt"))).unwrap();
        assert_eq!(saved, "My lake\n# by Li\nxxxx\nxxxx\nxxxx\nxxxx\n");
        assert!(run.profile().map_editor.is_saved());
    }
}

#[test]
fn two_windows_draw_on_one_sheet() {
    let home = Home::new();
    let mut windows = [Run::start(&home), Run::start(&home)];
    for column in 0..4 {
        let window = &mut windows[usize::from(column % 2)];
        paint(window, 0, column);
        window.profile().flush();
    }
    assert_eq!(windows.each_ref().map(takeovers), [1, 2]);
    drop(windows);
    assert!(drawn(&Run::start(&home)).starts_with("xxxx."));
}

#[test]
fn a_drawing_that_is_taken_over_can_be_undone_and_is_not_deleted_unseen() {
    let home = Home::new();
    let mut first = with_lake(&home);
    first.edit_map(Save("Lake".into()));
    first.profile().flush();
    let mut second = Run::start(&home);
    second.edit_map(Open("castle".into()));
    second.edit_map(Save("Castle".into()));
    second.profile().flush();

    first.edit_map(Delete);
    assert_eq!(names(&home), ["Castle", "Lake"]);
    assert_eq!(drawn(&first), drawn(&second));
    first.edit_map(Edit(editor::Edit::Undo));
    assert_eq!(drawn(&first), LAKE);
    first.profile().flush();
    second.edit_map(CatchUp);
    assert_eq!(drawn(&second), LAKE);
}

#[test]
fn a_windows_own_late_writes_are_never_taken_for_anothers() {
    let home = Home::new();
    let mut run = Run::start(&home);
    for row in 0..9 {
        for column in 0..14 {
            paint(&mut run, row, column);
            run.edit_map(Edit(editor::Edit::Undo));
            run.edit_map(Edit(editor::Edit::Redo));
        }
    }
    assert_eq!(takeovers(&run), 0);
    assert!(!drawn(&run).contains('.'));
}

#[test]
fn a_map_is_found_by_a_name_that_is_not_utf8() {
    let home = Home::new();
    let name = OsStr::from_bytes(b"\xc6\xe5.txt");
    let file = home.folders.maps().join(name);
    put(&file, LAKE);
    assert_eq!(own_map_named(&home.folders.maps(), name.as_ref()), file);
    assert_eq!(own_map_named(&home.folders.maps(), name.to_string_lossy().to_string().as_ref()), file);
}
