//! These tests cover guessing a sprite sheet's grid, and cutting the sheet into faces.

use image::{Rgba, RgbaImage, imageops};
use lianliankan_core::pictures::{CutSheet, GridSize, Sheet, TileSource, open_sheet, open_tile_folder};
use lianliankan_core::profile::Import;

use crate::support::*;

#[derive(Clone, Copy, Debug)]
struct Layout {
    columns: u32,
    rows: u32,
    gutter: u32,
    margin: u32,
    ground: Rgba<u8>,
}

const TIGHT: Layout = Layout { columns: 4, rows: 3, gutter: 0, margin: 0, ground: CLEAR };

impl Layout {
    /// Makes a sheet of the cells, row by row. There may be too few cells to fill it.
    fn arrange(self, cells: &[RgbaImage]) -> RgbaImage {
        let (width, height) = cells[0].dimensions();
        let length = |count: u32, cell: u32| count * (cell + self.gutter) - self.gutter + 2 * self.margin;
        let mut sheet = RgbaImage::from_pixel(length(self.columns, width), length(self.rows, height), self.ground);
        for (index, cell) in (0..self.columns * self.rows).zip(cells) {
            let left = self.margin + index % self.columns * (width + self.gutter);
            let top = self.margin + index / self.columns * (height + self.gutter);
            imageops::overlay(&mut sheet, cell, left.into(), top.into());
        }
        sheet
    }

    fn size(self) -> GridSize {
        GridSize { columns: self.columns, rows: self.rows }
    }
}

fn sprites(set: &str, side: u32) -> Vec<RgbaImage> {
    (1..=36).map(|face| render(&built_in_svg(set, face), side)).collect()
}

/// Returns pictures that fill their cells, each on a ground of its own colour.
fn cards(side: u32) -> Vec<RgbaImage> {
    let grounds = (0..36).map(|index: u32| [67, 151, 211].map(|step| (40 + index * step % 170) as u8));
    sprites("fruit", side).iter().zip(grounds).map(|(sprite, ground)| on_ground(sprite, ground)).collect()
}

fn open(name: &str, image: &RgbaImage) -> Box<Sheet> {
    let folder = Folder::new();
    match open_sheet(SYSTEM, &folder.save(name, image)).unwrap() {
        TileSource::Sheet(sheet) => sheet,
        TileSource::Faces(_) => panic!("it was not taken for a sheet"),
    }
}

/// Returns the numbers of faces, duplicates, empty cells and spare cells.
fn counts(cut: &CutSheet) -> [usize; 4] {
    [cut.face_count(), cut.duplicates(), cut.empty_cells, cut.spare_cells]
}

#[test]
fn the_grid_is_guessed_with_or_without_gutters_and_margins() {
    let kinds = [("fruit", sprites("fruit", 48)), ("mahjong", sprites("mahjong", 40)), ("cards", cards(44))];
    let mut wrong = Vec::new();
    for (kind, cells) in &kinds {
        for (columns, rows) in [(2, 2), (4, 3), (9, 4), (7, 1), (1, 5)] {
            for (gutter, margin) in [(0, 0), (0, 15), (1, 0), (2, 2), (12, 0), (6, 30)] {
                for (name, ground) in [("sheet.png", CLEAR), ("sheet.png", opaque([255, 0, 255])), ("sheet.jpg", CLEAR)]
                {
                    let layout = Layout { columns, rows, gutter, margin, ground };
                    let guess = open(name, &layout.arrange(cells)).guess();
                    if guess != layout.size() {
                        wrong.push(format!("{kind} in {name}, {layout:?}: {guess:?}"));
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn plain_colours_are_faces_in_the_order_of_reading() {
    let colours = [RED, [255, 215, 0], [0, 128, 0], BLUE, [128, 0, 128], BLACK];
    let layout = Layout { columns: 3, rows: 2, ..TIGHT };
    let sheet = open("sheet.png", &layout.arrange(&colours.map(|colour| plain(64, 64, colour))));
    assert_eq!(sheet.guess(), layout.size());
    let faces: Vec<_> = sheet.cut(layout.size()).face_pngs().iter().map(|png| decode(png)).collect();
    assert_eq!(faces, colours.map(|colour| plain(64, 64, colour)));
}

#[test]
fn gutters_and_margins_are_no_part_of_a_face() {
    let cells = cards(44);
    let layout = Layout { gutter: 5, margin: 21, ground: opaque(WHITE), ..TIGHT };
    let cut = open("sheet.png", &layout.arrange(&cells)).cut(layout.size());
    assert!(cut.face_pngs().iter().map(|png| decode(png)).eq(cells[..12].iter().cloned()));
}

#[test]
fn shapes_that_touch_and_cells_with_ruled_lines_are_found() {
    let disc = |index: u32| svg(&format!("<circle cx='50' cy='50' r='50' fill='hsl({},80%,35%)'/>", 30 * index));
    let discs = Vec::from_iter((0..12).map(|index| render(&disc(index), 64)));
    assert_eq!(open("sheet.png", &TIGHT.arrange(&discs)).guess(), TIGHT.size());

    for ground in [CLEAR, opaque(WHITE)] {
        let mut ruled = Layout { gutter: 2, margin: 2, ground, ..TIGHT }.arrange(&sprites("fruit", 62)[..10]);
        for (_, _, pixel) in ruled.enumerate_pixels_mut().filter(|(x, y, _)| x % 64 < 2 || y % 64 < 2) {
            *pixel = opaque(BLACK);
        }
        let sheet = open("sheet.png", &ruled);
        assert_eq!((sheet.guess(), counts(&sheet.cut(sheet.guess()))), (TIGHT.size(), [10, 0, 2, 0]));
    }
}

#[test]
fn cells_are_taken_for_squares_where_the_faces_run_together() {
    let post = |index: u32| svg(&format!("<rect x='20' width='60' height='100' fill='hsl({},80%,35%)'/>", 60 * index));
    let posts = Vec::from_iter((0..12).map(|index| render(&post(index % 4), 40)));
    assert_eq!(open("sheet.png", &TIGHT.arrange(&posts)).guess(), TIGHT.size());
}

#[test]
fn empty_cells_and_duplicates_are_left_out() {
    for mut cells in [sprites("sweets", 64), cards(64)] {
        cells.truncate(10);
        cells[6] = cells[1].clone();
        cells[4] = RgbaImage::new(64, 64);
        for (name, gutter, ground) in
            [("s.png", 0, CLEAR), ("s.png", 7, CLEAR), ("s.png", 0, opaque(BLACK)), ("s.jpg", 3, CLEAR)]
        {
            let layout = Layout { gutter, margin: gutter, ground, ..TIGHT };
            let sheet = open(name, &layout.arrange(&cells));
            assert_eq!(
                (sheet.guess(), counts(&sheet.cut(layout.size()))),
                (layout.size(), [8, 1, 3, 0]),
                "{name} {layout:?}"
            );
        }
    }
}

#[test]
fn a_large_sheet_gives_its_first_faces() {
    let cells = [sprites("fruit", 32), sprites("sweets", 32)].concat();
    let layout = Layout { columns: 12, rows: 6, ..TIGHT };
    let sheet = open("sheet.png", &layout.arrange(&cells));
    let cut = sheet.cut(sheet.guess());
    assert_eq!(counts(&cut), [36, 0, 0, 36]);
    assert!(matches!(cut.import(SYSTEM), Some(Import::Tiles(pngs, _)) if pngs.len() == 36));
}

#[test]
fn the_player_may_choose_any_grid() {
    let sheet = open("sheet.png", &TIGHT.arrange(&cards(44)));
    assert_eq!(counts(&sheet.cut(GridSize { columns: 2, rows: 3 })), [6, 0, 0, 0]);
    assert_eq!(counts(&sheet.cut(GridSize { columns: 1, rows: 1 })), [1, 0, 0, 0]);
    for image in [plain(1, 1, RED), plain(3, 900, WHITE), render(&built_in_svg("fruit", 1), 20)] {
        let sheet = open("sheet.png", &image);
        for (columns, rows) in [(1, 1), (2, 7), (64, 1), (64, 64)] {
            let cut = sheet.cut(GridSize { columns, rows });
            assert_eq!(counts(&cut).iter().sum::<usize>(), (columns * rows) as usize);
            assert_eq!(cut.import(SYSTEM).is_some(), cut.face_count() > 0);
        }
    }
}

#[test]
fn the_preview_darkens_the_cells_that_are_left_out() {
    let layout = Layout { columns: 3, rows: 1, ..TIGHT };
    let sheet = open("sheet.png", &layout.arrange(&[RED, GREEN, RED].map(|colour| plain(40, 40, colour))));
    let preview = decode(&sheet.cut(layout.size()).preview);
    assert_eq!([at(&preview, 16, 50), at(&preview, 50, 50)], [opaque(RED), opaque(GREEN)]);
    assert!(at(&preview, 84, 50)[0] < 128);
}

#[test]
fn a_folder_with_one_picture_is_a_sheet_only_if_that_has_a_grid() {
    let is_sheet =
        |folder: &Folder| matches!(open_tile_folder(SYSTEM, folder.path(), &|_| ()), Ok(TileSource::Sheet(_)));
    let folder = Folder::new();
    folder.put("licence.txt", "Drawn for this test.");
    folder.save("only.png", &TIGHT.arrange(&sprites("fruit", 48)));
    assert!(is_sheet(&folder));

    let mut singles = vec![RgbaImage::from_fn(16, 16, |x, y| opaque(if (x + y) % 2 == 0 { BLACK } else { WHITE }))];
    singles.extend([1, 5, 12, 20].map(|face| render(&built_in_svg("characters", face), 200)));
    singles.extend([3, 7].map(|face| render(&built_in_svg("fruit", face), 32)));
    for (index, single) in singles.iter().enumerate() {
        folder.save("only.png", single);
        assert!(!is_sheet(&folder), "picture {index}");
    }
}
