//! These tests check that a copy of the player's pictures is kept only as long as the stored settings name it.

use lianliankan_core::profile::{Background, Import, TileSet};

use crate::folders::names_in;
use crate::home::Home;
use crate::run::*;

fn import_tiles(run: &mut Run) -> String {
    run.import(Import::Tiles(vec![vec![1], vec![2]], Vec::new()));
    run.wait_for_writes();
    run.wait_for_writes();
    run.profile().settings.own_tiles.clone().unwrap().folder
}

#[test]
fn old_tiles_go_only_once_the_new_choice_is_stored() {
    let home = Home::new();
    let mut run = Run::start(&home);
    let old = import_tiles(&mut run);
    let blocked = home.block_folder_of(&home.folders.settings());
    let new = import_tiles(&mut run);
    assert_eq!(
        (names_in(home.folders.pictures()).len(), names_in(home.folders.pictures().join(old))),
        (2, vec!["1.png".into(), "2.png".into()])
    );
    drop(blocked);
    run.wait_for_writes();
    assert_eq!(names_in(home.folders.pictures()), [new]);
}

#[test]
fn an_import_that_is_never_stored_leaves_no_orphan() {
    let home = Home::new();
    let mut run = Run::start(&home);
    let old = import_tiles(&mut run);
    let _blocked = home.block_folder_of(&home.folders.settings());
    import_tiles(&mut run);
    run.quit();
    assert_eq!(names_in(home.folders.pictures()), [old]);
}

#[test]
fn an_import_that_ends_as_the_player_quits_is_kept_and_a_colour_replaces_it() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.import(Import::Background(vec![1]));
    run.quit();
    let mut run = Run::start(&home);
    assert_eq!(run.profile().settings.background, Background::Picture(names_in(home.folders.pictures()).remove(0)));
    run.change_settings(|settings| settings.background = Background::Colour("#204060".into()));
    run.quit();
    assert_eq!(names_in(home.folders.pictures()), Vec::<String>::new());
}

#[test]
fn a_kde_set_replaces_only_the_last_kde_set() {
    let home = Home::new();
    let mut run = Run::start(&home);
    let own = import_tiles(&mut run);
    for id in ["jade", "egypt"] {
        run.import(Import::KdeTiles { id: id.into(), pngs: vec![vec![1]] });
        run.wait_for_writes();
    }
    run.quit();
    let run = Run::start(&home);
    let settings = &run.profile().settings;
    let kde = settings.kde_tiles.clone().unwrap();
    assert_eq!((settings.tiles, kde.id.as_str(), kde.copy.count), (TileSet::Kde, "egypt", 1));
    let mut expected = [own, kde.copy.folder];
    expected.sort();
    assert_eq!(names_in(home.folders.pictures()), expected);
}
