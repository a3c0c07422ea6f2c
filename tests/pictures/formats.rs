//! These tests cover picture formats, above all those that need another program, and files that cannot be used.

use image::RgbaImage;
use lianliankan_core::events::{FileFault, Notice};
use lianliankan_core::pictures::open_tile_folder;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::colours::{encode, red, swapping_matrix};
use crate::support::*;

const NO_CONVERTERS: &Without = &Without(&["heif-convert", "ffmpeg"]);

/// Returns a folder with one picture as HEIC, AVIF and JPEG XL. Its upper half is red, and its lower half blue.
fn modern_photos() -> Folder {
    let folder = Folder::new();
    folder.save("source.png", &RgbaImage::from_fn(128, 128, |_, y| opaque(if y < 64 { RED } else { BLUE })));
    folder.run("ffmpeg -i source.png -pix_fmt rgb24 opaque.png");
    folder.run("heif-enc -o photo.heic opaque.png");
    folder.run("ffmpeg -i opaque.png -cpu-used 8 photo.avif");
    folder.run("ffmpeg -i opaque.png photo.jxl");
    folder
}

#[test]
fn heic_avif_and_jpeg_xl_are_read_or_else_named_with_their_program() {
    let folder = modern_photos();
    let cases = [("heic", "HEIC", "heif-convert"), ("avif", "AVIF", "heif-convert"), ("jxl", "JPEG XL", "ffmpeg")];
    for (extension, format, program) in cases {
        let bytes = std::fs::read(folder.path().join(format!("photo.{extension}"))).unwrap();
        let awkward = folder.put("-i 100%d 歌.jpg", &bytes);
        let background = background_of(SYSTEM, &awkward).unwrap();
        assert_colour(at(&background, 50, 20), RED, format);
        assert_colour(at(&background, 50, 80), BLUE, format);
        assert_eq!(background_of(NO_CONVERTERS, &awkward).err(), Some(FileFault::NoConverter { format, program }));
        let cut_short = folder.put("cut short", &bytes[..40]);
        assert_eq!(background_of(SYSTEM, &cut_short).err(), Some(FileFault::UnreadableFormat(format)));
    }
}

#[test]
fn ffmpeg_reads_only_an_avif_that_it_gets_right() {
    let folder = modern_photos();
    let only_ffmpeg = &Without(&["heif-convert"]);
    let background = background_of(only_ffmpeg, &folder.path().join("photo.avif")).unwrap();
    assert_colour(at(&background, 50, 20), RED, "a plain AVIF");

    folder.save("disc.png", &render(&svg("<circle cx='50' cy='50' r='40' fill='blue'/>"), 128));
    folder.run("heif-enc --avif -o disc.avif disc.png");
    let disc = folder.path().join("disc.avif");
    assert_eq!(at(&face_of(std::fs::read(&disc).unwrap()), 2, 2)[3], 0);
    let fault = FileFault::NoConverter { format: "AVIF", program: "heif-convert" };
    assert_eq!(background_of(only_ffmpeg, &disc).err(), Some(fault));
}

#[test]
fn a_heic_keeps_its_colour_profile() {
    let folder = Folder::new();
    folder.put("green.png", encode("png", &red().resize(128, 128, image::imageops::Nearest), &swapping_matrix(), &[]));
    folder.run("heif-enc -o green.heic green.png");
    assert_colour(at(&background_of(SYSTEM, &folder.path().join("green.heic")).unwrap(), 50, 50), GREEN, "HEIC");
}

#[test]
fn a_folder_names_the_format_that_it_had_to_skip() {
    let folder = modern_photos();
    let tiles = tiles_of(open_tile_folder(NO_CONVERTERS, folder.path(), &|_| ()).unwrap());
    let fault = FileFault::NoConverter { format: "AVIF", program: "heif-convert" };
    assert_eq!(tiles.problems, [Notice::FileRefused { path: folder.path().join("photo.avif"), fault }]);
}

#[test]
fn every_kind_of_tiff_opens_without_qt() {
    let folder = Folder::new();
    folder.save("red.png", &plain(64, 64, RED));
    for pixels in ["rgb24", "rgba", "rgb48le", "pal8", "yuv420p"] {
        folder.run(&format!("ffmpeg -i red.png -pix_fmt {pixels} {pixels}.tiff"));
        let face = face_of(std::fs::read(folder.path().join(format!("{pixels}.tiff"))).unwrap());
        assert_colour(at(&face, 50, 50), RED, pixels);
    }
}

#[test]
fn a_sound_file_in_a_format_that_nothing_reads_is_named() {
    let folder = Folder::new();
    let photoshop = folder.put("layers.psd", b"8BPS\0\x01\0\0\0\0\0\0\0\x03\0\0\0\x08\0\0\0\x08\0\x08\0\x03");
    assert_eq!(background_of(SYSTEM, &photoshop).err(), Some(FileFault::UnreadableFormat("Photoshop")));
}

#[test]
fn a_jpeg_may_be_larger_than_other_pictures() {
    let folder = Folder::new();
    folder.run("ffmpeg -f lavfi -i color=blue:8000x4000 -frames:v 1 large.jpg");
    let large = folder.path().join("large.jpg");
    let background = background_of(SYSTEM, &large).unwrap();
    assert_eq!(background.dimensions(), (3135, 1568));
    assert_colour(at(&background, 50, 50), BLUE, "32 megapixels");

    let mut vast = encode("jpeg", &red(), &[], &[]);
    let frame = vast.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let refusal = background_of(SYSTEM, &folder.put("vast.jpg", vast)).err();
    assert_eq!(refusal, Some(FileFault::TooManyPixels { megapixels: 120 }));

    let mut vast = Vec::new();
    let mut encoder = png::Encoder::new(&mut vast, 8000, 4000);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; 1000 * 4000]).unwrap();
    let refusal = background_of(SYSTEM, &folder.put("vast.png", vast)).err();
    assert_eq!(refusal, Some(FileFault::TooManyPixels { megapixels: 30 }));
}

#[test]
fn mangled_files_are_each_used_or_counted() {
    let mut random = StdRng::seed_from_u64(19);
    let picture = render(&built_in_svg("fruit", 1), 48).into();
    let mut samples =
        ["png", "jpeg", "webp", "tiff"].map(|format| encode(format, &picture, &swapping_matrix(), &[])).to_vec();
    samples.push(built_in_svg("fruit", 1).into());
    for sample in samples {
        let folder = Folder::new();
        folder.put("whole", &sample);
        folder.save("wide.png", &plain(50, 5, BLUE));
        for index in 0..30 {
            let mut bytes = sample.clone();
            for _ in 0..3 {
                let place = random.random_range(0..bytes.len());
                bytes[place] = random.random();
            }
            bytes.truncate(if index % 3 == 0 { random.random_range(0..bytes.len()) } else { bytes.len() });
            folder.put(&index.to_string(), bytes);
        }
        let tiles = tiles_of(open_tile_folder(NO_CONVERTERS, folder.path(), &|_| ()).unwrap());
        assert_eq!(tiles.used + tiles.duplicates + tiles.unreadable, 32);
        assert!(tiles.used >= 2 && tiles.unreadable > 0);
    }
}
