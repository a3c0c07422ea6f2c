//! These tests cover finding and importing tile sets in the format of KDE's mahjongg games.

use std::fs;

use lianliankan_core::events::{FileFault, Notice};
use lianliankan_core::pictures::{import_kde_tile_set, installed_kde_tile_sets, open_sheet};
use lianliankan_core::profile::Import;

use crate::kde_tile_set::write_kde_tile_set;
use crate::support::*;

const SETS: &str = "kmahjongglib/tilesets";

fn import(data: &Folder, id: &str) -> Result<Vec<Vec<u8>>, Notice> {
    match import_kde_tile_set(SYSTEM, &[data.path().into()], id)? {
        Import::KdeTiles { pngs, .. } => Ok(pngs),
        _ => panic!("it would replace the player's own tiles"),
    }
}

#[test]
fn sets_are_found_in_every_data_folder_and_the_earlier_folder_wins() {
    let (own, shared) = (Folder::new(), Folder::new());
    write_kde_tile_set(&own.path().join(SETS), "bars", "My Bars", "white");
    write_kde_tile_set(&shared.path().join(SETS), "bars", "Bars", "white");
    write_kde_tile_set(&shared.path().join(SETS), "discs", "Discs", "white");
    shared.put(&format!("{SETS}/gone.desktop"), "[KMahjonggTileset]\nFileName=gone.svgz\n");
    shared.put(&format!("{SETS}/other.desktop"), "[Desktop Entry]\nFileName=bars.svg\n");

    let sets = installed_kde_tile_sets(&[own.path().into(), "/nonexistent".into(), shared.path().into()]);
    assert_eq!(Vec::from_iter(sets.iter().map(|set| set.name("en"))), ["My Bars", "Discs"]);
    assert_eq!([sets[1].name("zh_CN"), sets[1].name("zh_TW")], ["试验", "Discs"]);
    assert_eq!(sets[0].samples(SYSTEM).unwrap().len(), 3);
}

#[test]
fn each_element_is_a_face_and_a_repeated_one_is_passed_over() {
    let data = Folder::new();
    write_kde_tile_set(&data.path().join(SETS), "bars", "Bars", "white");
    let faces = Vec::from_iter(import(&data, "bars").unwrap().iter().map(|png| decode(png)));
    assert_eq!(faces.len(), 36);
    assert!(faces.iter().all(|face| face.dimensions() == (198, 256) && face[(0, 0)] == CLEAR));
    assert_eq!(
        [0, 8, 9, 16, 17].map(|index| at(&faces[index], 50, 40)),
        [RED, RED, GREEN, GREEN, [255, 165, 0]].map(opaque)
    );
}

#[test]
fn faces_that_were_drawn_for_a_dark_tile_keep_its_colour() {
    let data = Folder::new();
    write_kde_tile_set(&data.path().join(SETS), "night", "Night", "#003322");
    assert!(import(&data, "night").unwrap().iter().all(|png| decode(png)[(0, 0)] == opaque([0, 0x33, 0x22])));
}

#[test]
fn a_set_that_is_chosen_as_a_folder_or_as_a_sheet_gives_its_faces() {
    let folder = Folder::new();
    write_kde_tile_set(folder.path(), "bars", "Bars", "#003322");
    write_kde_tile_set(folder.path(), "default", "Default", "white");
    let tiles = folder.import();
    assert_eq!((tiles.used, tiles.unreadable, decode(&tiles.pngs[0])[(0, 0)]), (36, 0, CLEAR));
    assert_eq!(tiles_of(open_sheet(SYSTEM, &folder.path().join("bars.svg")).unwrap()).used, 36);
    for description in ["bars.desktop", "default.desktop"] {
        fs::remove_file(folder.path().join(description)).unwrap();
    }
    assert_eq!(folder.import().used, 36);
}

#[test]
fn a_damaged_set_is_refused_by_its_file() {
    let data = Folder::new();
    write_kde_tile_set(&data.path().join(SETS), "bars", "Bars", "white");
    let path = data.put(&format!("{SETS}/bars.svg"), "<svg");
    assert_eq!(import(&data, "bars"), Err(Notice::FileRefused { path, fault: FileFault::NotAPicture }));
}
