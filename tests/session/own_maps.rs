//! The editor's drawing and the player's own maps, as files.

use std::fs;

use lianliankan::internals::events::{Event, Notice};
use lianliankan::internals::games::tiles::TileStart;
use lianliankan::internals::profile::EaselCommand::{Delete, Edit, Open, Paste, Rename, Save};
use lianliankan::internals::profile::{LayoutChoice, name_of_map, own_maps};
use lianliankan::internals::rules::board::{Map, Shift};
use lianliankan::internals::rules::editor;
use lianliankan::internals::rules::tile_game::Command;

use crate::folders::files_below;
use crate::home::{Home, put};
use crate::run::Run;

const LAKE: &str = "xxxx\nxiox\nxoix\nxxxx\n";

fn names(home: &Home) -> Vec<String> {
    own_maps(&home.folders.maps()).iter().map(|path| name_of_map(path.file_name().unwrap().to_str().unwrap())).collect()
}

fn drawn(run: &Run) -> String {
    run.profile().easel.editor().draft().sketch.to_string()
}

fn with_lake(home: &Home) -> Run {
    let mut run = Run::start(home);
    run.use_easel(Paste(LAKE.into()));
    run
}

#[test]
fn an_unsaved_drawing_survives_even_if_it_cannot_be_dealt() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.use_easel(Paste("x...\n....\n..i.\n...o\n".into()));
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
        run.use_easel(Save(name.into()));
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
    run.use_easel(Delete);
    assert!(outside.exists());
}

#[test]
fn renaming_never_replaces_another_map_and_deleting_keeps_the_drawing() {
    let home = Home::new();
    let mut run = with_lake(&home);
    [Save("One".into()), Save("Two".into()), Rename("One".into()), Save(" \n".into())]
        .into_iter()
        .for_each(|command| run.use_easel(command));
    assert!(run.events.contains(&Event::Told(Notice::MapNameTaken("One".into()))));
    assert_eq!(names(&home), ["One", "Two"]);
    run.use_easel(Rename("Three".into()));
    assert_eq!((names(&home), run.profile().easel.is_saved()), (vec!["One".into(), "Three".into()], true));
    run.use_easel(Delete);
    assert_eq!((names(&home), drawn(&run), run.profile().easel.is_saved()), (vec!["One".into()], LAKE.into(), false));
}

#[test]
fn opening_and_pasting_can_be_undone_and_bad_text_changes_nothing() {
    let home = Home::new();
    let mut run = with_lake(&home);
    run.use_easel(Paste("xx\nx?\n".into()));
    assert!(
        matches!(run.events.iter().rev().nth(1), Some(Event::Told(Notice::NotAMap(error))) if error.line == Some(2))
    );
    run.use_easel(Open("castle".into()));
    assert_eq!(drawn(&run), Map::named("castle").unwrap().sketch().to_string());
    run.use_easel(Edit(editor::Edit::Undo));
    assert_eq!(drawn(&run), LAKE);
}

#[test]
fn a_map_that_cannot_be_written_is_reported_and_stays_unsaved() {
    let home = Home::new();
    let mut run = with_lake(&home);
    put(&home.folders.maps(), "a file in the folder's place");
    run.use_easel(Save("Lake".into()));
    assert!(run.events.iter().any(|event| matches!(event, Event::Told(Notice::Stored(_)))));
    assert_eq!((drawn(&run), run.profile().easel.is_saved()), (LAKE.into(), false));
}

#[test]
fn an_own_map_keeps_its_best_time_until_it_is_changed() {
    let home = Home::new();
    let mut run = with_lake(&home);
    run.use_easel(Save("Lake".into()));
    run.wish(TileStart::Draft);
    run.pass(7000);
    while let Some(pair) = run.present().winning_pair() {
        run.play(Command::Match(pair));
    }
    run.use_easel(Rename("Pond".into()));
    run.wish(TileStart::Free(LayoutChoice::named("Pond.txt"), Shift::None));
    assert_eq!(run.best_ms(), Some(7000));
    run.use_easel(Paste(LAKE.replace('i', "x")));
    run.wish(TileStart::Draft);
    assert_eq!(run.best_ms(), None);
}
