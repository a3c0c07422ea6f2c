//! These tests check that any two imported faces can be told apart, and that each shows well on a tile.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::support::*;

fn disc(fill: &str) -> String {
    format!("<circle cx='50' cy='50' r='40' fill='{fill}'/>")
}

fn is_marked_as_pixel_art(image: &RgbaImage) -> bool {
    let folder = Folder::new();
    folder.save("1.png", image);
    folder.save("2.png", &plain(50, 5, BLUE));
    let png = folder.import().pngs.remove(0);
    let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    reader.info().uncompressed_latin1_text.iter().any(|chunk| chunk.keyword == "Scaling" && chunk.text == "pixels")
}

/// Saves each drawing as a PNG of `side` pixels, and returns how many the import keeps as distinct faces.
fn distinct(drawings: &[String], side: u32) -> usize {
    let folder = Folder::new();
    for (index, drawing) in drawings.iter().enumerate() {
        folder.save(&format!("{index}.png"), &render(&svg(drawing), side));
    }
    folder.import().used
}

#[test]
fn pale_shapes_on_a_clear_ground_get_a_dark_backing() {
    let thin = "<path d='M10 10L90 90M90 10L10 90' stroke='white' stroke-width='2'/>".to_owned();
    let square = "<rect x='10' y='10' width='80' height='80' fill='white'/>".to_owned();
    let with_eyes = disc("white") + "<circle cx='35' cy='40' r='4'/><circle cx='65' cy='40' r='4'/>";
    let faint = "<circle cx='50' cy='50' r='40' fill='white' opacity='.6'/>".to_owned();
    for drawing in
        [disc("white"), disc("ivory"), disc("#ddd"), disc("#fff3b0"), disc("pink"), thin, square, with_eyes, faint]
    {
        let face = face_of(svg(&drawing));
        let (ground, figure) = (at(&face, 50, 1), at(&face, 50, 50));
        assert!(
            ground[3] == 255 && ground[1] < 140 && figure[1] > ground[1] + 90,
            "{drawing}: {figure:?} on {ground:?}"
        );
    }
    assert_eq!(distinct(&[disc("white"), "<path d='M50 10L90 90H10z' fill='white'/>".into()], 128), 2);
}

#[test]
fn a_backing_hides_no_dark_part() {
    let face =
        face_of(svg("<circle cx='25' cy='50' r='20' fill='white'/><circle cx='75' cy='50' r='20' fill='#223'/>"));
    let [white, ground, dark] = [27, 50, 73].map(|x| at(&face, x, 50)[1]);
    assert!(white > ground + 80 && ground > dark + 80, "{white} {ground} {dark}");
}

#[test]
fn pictures_that_already_stand_clear_are_left_as_they_are() {
    let outlined = "<circle cx='50' cy='50' r='40' fill='white' stroke='black' stroke-width='3'/>".to_owned();
    let card =
        "<rect width='100' height='100' rx='10' fill='white'/><circle cx='50' cy='50' r='20' fill='red'/>".to_owned();
    let mut drawings = [disc("black"), disc("red"), disc("gold"), outlined, card].map(|body| svg(&body)).to_vec();
    // These faces are the rabbit, the panda and the crane, which are white.
    drawings.extend([4, 13, 15].map(|face| built_in_svg("characters", face)));
    for drawing in drawings {
        assert_eq!(face_of(&drawing)[(0, 0)], CLEAR, "{drawing}");
    }
}

#[test]
fn one_picture_at_any_size_and_in_any_format_is_one_face() {
    for (set, face) in [("fruit", 3), ("fruit", 12), ("sweets", 14), ("mahjong", 9), ("mahjong", 17), ("mahjong", 29)] {
        let drawing = built_in_svg(set, face);
        let large = render(&drawing, 600);
        let flat = on_ground(&large, WHITE);
        let folder = Folder::new();
        folder.put("0.svg", &drawing);
        folder.save("600.png", &large);
        folder.save("600.jpg", &large);
        folder.save("300.tiff", &render(&drawing, 300));
        folder.save("128.webp", &render(&drawing, 128));
        folder.save("100.jpg", &imageops::resize(&flat, 100, 100, FilterType::Lanczos3));
        folder.save("64.png", &imageops::resize(&flat, 64, 64, FilterType::Triangle));
        folder.save("32.png", &render(&drawing, 32));
        folder.run("ffmpeg -i 600.jpg -s 150x150 -pix_fmt yuvj420p -q:v 8 150.jpg");
        folder.save("other.png", &plain(50, 5, BLUE));
        let tiles = folder.import();
        assert_eq!((tiles.used, tiles.duplicates), (2, 8), "{set} {face}");
    }
}

#[test]
fn pixel_art_and_its_enlargement_are_one_face_but_a_few_other_pixels_make_another() {
    let sprite = |eye| {
        RgbaImage::from_fn(16, 16, |x, y| opaque(if (x, y) == (eye, 5) || (x + y) % 7 == 0 { BLACK } else { GREEN }))
    };
    let folder = Folder::new();
    folder.save("1.png", &sprite(4));
    folder.save("2.png", &imageops::resize(&sprite(4), 512, 512, FilterType::Nearest));
    folder.save("3.png", &sprite(12));
    let tiles = folder.import();
    assert_eq!((tiles.used, tiles.duplicates), (2, 1));
}

#[test]
fn every_face_of_a_mahjong_set_stays() {
    for (side, extension) in [(200, "png"), (64, "jpg"), (32, "png")] {
        let folder = Folder::new();
        for face in 1..=36 {
            folder.save(&format!("{face}.{extension}"), &render(&built_in_svg("mahjong", face), side));
        }
        assert_eq!(folder.import().used, 36, "{side} pixels");
    }
}

#[test]
fn faces_that_differ_only_in_colour_or_in_a_small_detail_stay() {
    let colours = ["red", "#c00", "#ff4000", "orange", "green", "#008060", "teal", "navy", "purple", "#444", "black"];
    let dots = |count: usize, fill: &str| -> String {
        let dots = (0..count).map(|dot| format!("<circle cx='{}' cy='50' r='2.5' fill='{fill}'/>", 22 + 7 * dot));
        disc("gold") + &String::from_iter(dots)
    };
    let details = [dots(0, ""), dots(1, "black"), dots(2, "black"), dots(8, "black"), dots(9, "black")];
    let small_colours =
        ["red", "green", "blue"].map(|fill| disc("gold") + &format!("<circle cx='50' cy='50' r='5' fill='{fill}'/>"));
    for side in [64, 400] {
        assert_eq!(distinct(&colours.map(disc), side), colours.len());
        assert_eq!(distinct(&details, side), details.len());
        assert_eq!(distinct(&small_colours, side), small_colours.len());
    }
}

#[test]
fn a_default_face_that_the_player_also_has_does_not_fill_in() {
    let folder = Folder::new();
    folder.save("1.png", &render(&svg(&disc("navy")), 100));
    folder.save("2.png", &render(&built_in_svg("characters", 1), 100));
    assert_eq!(folder.import().pngs.len(), 2, "the first default face is replaced, so nothing clashes");

    folder.save("3.png", &render(&built_in_svg("characters", 13), 100));
    let tiles = folder.import();
    assert_eq!((tiles.used, tiles.pngs.len()), (3, 36));
    let stored = Folder::new();
    for (index, png) in tiles.pngs.iter().enumerate() {
        stored.put(&format!("{index}.png"), png);
    }
    assert_eq!(stored.import().used, 36);
}

#[test]
fn pixel_art_is_marked_and_small_smooth_pictures_are_not() {
    let chequer = |side| RgbaImage::from_fn(side, side, |x, y| if (x + y) % 2 == 0 { opaque(RED) } else { CLEAR });
    assert!(is_marked_as_pixel_art(&chequer(16)) && is_marked_as_pixel_art(&chequer(96)));
    assert!(!is_marked_as_pixel_art(&render(&built_in_svg("fruit", 1), 64)));
    assert!(!is_marked_as_pixel_art(&render(&svg(&disc("black")), 48)));
}

#[test]
fn a_background_of_pixel_art_keeps_hard_edges() {
    let folder = Folder::new();
    let art = RgbaImage::from_fn(64, 48, |x, y| opaque(if (x + y) % 2 == 0 { BLACK } else { WHITE }));
    let background = background_of(SYSTEM, &folder.save("art.png", &art)).unwrap();
    assert_eq!(background.dimensions(), (2560, 1920));
    assert!(background.pixels().all(|pixel| pixel[0] < 20 || pixel[0] > 235));
}

#[test]
fn the_colour_of_invisible_pixels_does_not_bleed_into_edges() {
    let hidden_green =
        RgbaImage::from_fn(700, 700, |x, _| if x < 333 { opaque(RED) } else { image::Rgba([0, 255, 0, 0]) });
    let face = face_of(crate::colours::encode("png", &hidden_green.into(), &[], &[]));
    assert!(face.pixels().all(|pixel| pixel[3] == 0 || pixel[1] == 0));
}
