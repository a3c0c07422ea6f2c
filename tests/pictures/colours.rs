//! These tests check that colour profiles and orientation are applied, in each format that has them.

use std::io::Cursor;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, tiff::TiffEncoder, webp::WebPEncoder};
use image::{DynamicImage, GrayImage, ImageEncoder, Luma, Rgb, RgbImage};
use tiff::encoder::colortype::{CMYK8, RGB8, RGBA8};
use tiff::tags::Tag;

use crate::support::*;

const D50: [f64; 3] = [0.9642, 1.0, 0.8249];
/// These colours are sRGB's green, blue and white in the 8-bit Lab of a profile's table, which is relative to D50.
const LAB_GREEN: [u8; 3] = [224, 49, 209];
const LAB_BLUE: [u8; 3] = [75, 196, 16];
const LAB_WHITE: [u8; 3] = [255, 128, 128];

fn fixed(values: &[f64]) -> Vec<u8> {
    values.iter().flat_map(|value| ((value * 65536.0).round() as i32).to_be_bytes()).collect()
}

fn xyz(values: [f64; 3]) -> Vec<u8> {
    [b"XYZ \0\0\0\0", &fixed(&values)[..]].concat()
}

fn gamma(value: f64) -> Vec<u8> {
    [b"curv\0\0\0\0\0\0\0\x01", &((value * 256.0) as u16).to_be_bytes()[..], &[0, 0]].concat()
}

/// Builds an ICC profile. `kind` holds the device class, the colour space and the connection space.
fn profile(kind: &[u8; 12], tags: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut bytes = vec![0; 128];
    bytes[8] = 2;
    bytes[12..24].copy_from_slice(kind);
    bytes[36..40].copy_from_slice(b"acsp");
    bytes[68..80].copy_from_slice(&fixed(&D50));
    bytes.extend((tags.len() as u32).to_be_bytes());
    let mut offset = 132 + 12 * tags.len();
    for (name, data) in tags {
        bytes.extend([**name, (offset as u32).to_be_bytes(), (data.len() as u32).to_be_bytes()].concat());
        offset += data.len();
    }
    bytes.extend(tags.iter().flat_map(|(_, data)| data));
    bytes.extend([0; 4]);
    let length = bytes.len() as u32;
    bytes[..4].copy_from_slice(&length.to_be_bytes());
    bytes
}

/// Returns a matrix profile whose red and green primaries are swapped, so that red shows as green.
pub fn swapping_matrix() -> Vec<u8> {
    let primaries = [[0.3851, 0.7169, 0.0971], [0.4361, 0.2225, 0.0139], [0.1431, 0.0606, 0.7141]];
    let mut tags = Vec::from_iter([b"rXYZ", b"gXYZ", b"bXYZ"].into_iter().zip(primaries.map(xyz)));
    tags.extend([b"rTRC", b"gTRC", b"bTRC"].map(|name| (name, gamma(2.2))));
    tags.push((b"wtpt", xyz(D50)));
    profile(b"mntrRGB XYZ ", &tags)
}

/// Returns a table profile that shows the first channel alone as `first`, the last alone as blue, and every other
/// corner of the table as white.
fn table(kind: &[u8; 12], channels: u8, first: [u8; 3]) -> Vec<u8> {
    let identity = Vec::from_iter(0..=255_u8);
    let mut lut = [b"mft1\0\0\0\0", &[channels, 3, 2, 0][..]].concat();
    lut.extend(fixed(&[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]));
    lut.extend(identity.repeat(channels.into()));
    for corner in 0..1 << channels {
        lut.extend(match corner {
            1 => LAB_BLUE,
            _ if corner == 1 << (channels - 1) => first,
            _ => LAB_WHITE,
        });
    }
    lut.extend(identity.repeat(3));
    profile(kind, &[(b"A2B0", lut), (b"wtpt", xyz(D50))])
}

pub fn encode(format: &str, image: &DynamicImage, icc: &[u8], exif: &[u8]) -> Vec<u8> {
    fn write(mut encoder: impl ImageEncoder, image: &DynamicImage, icc: &[u8], exif: &[u8]) {
        if !icc.is_empty() {
            encoder.set_icc_profile(icc.to_vec()).unwrap();
        }
        if !exif.is_empty() {
            encoder.set_exif_metadata(exif.to_vec()).unwrap();
        }
        image.write_with_encoder(encoder).unwrap();
    }
    let mut bytes = Vec::new();
    match format {
        "png" => write(PngEncoder::new(&mut bytes), image, icc, exif),
        "jpeg" => write(JpegEncoder::new_with_quality(&mut bytes, 95), image, icc, exif),
        "webp" => write(WebPEncoder::new_lossless(&mut bytes), image, icc, exif),
        _ => write(TiffEncoder::new(Cursor::new(&mut bytes)), image, icc, exif),
    }
    bytes
}

pub fn red() -> DynamicImage {
    RgbImage::from_pixel(40, 40, Rgb(RED)).into()
}

/// Builds a JPEG of one block with four channels. `stored` has their values, in which Adobe's programs invert the inks.
/// `transform` is 0 for CMYK and 2 for YCCK.
fn four_channel_jpeg(stored: [u8; 4], transform: u8, icc: &[u8]) -> Vec<u8> {
    let segment = |marker: u8, data: &[u8]| [&[0xFF, marker], &(data.len() as u16 + 2).to_be_bytes(), data].concat();
    let mut jpeg = vec![0xFF, 0xD8];
    jpeg.extend(segment(0xEE, &[b"Adobe\0\x64\0\0\0\0", &[transform][..]].concat()));
    if !icc.is_empty() {
        jpeg.extend(segment(0xE2, &[b"ICC_PROFILE\0\x01\x01", icc].concat()));
    }
    jpeg.extend(segment(0xDB, &[&[0], &[8; 64][..]].concat()));
    jpeg.extend(segment(0xC0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]));
    // Each length of a DC value has a code of four bits, and the only AC code ends the block.
    jpeg.extend(segment(0xC4, &[&[0x00, 0, 0, 0, 9][..], &[0; 12], &[0, 1, 2, 3, 4, 5, 6, 7, 8]].concat()));
    jpeg.extend(segment(0xC4, &[&[0x10, 1][..], &[0; 15], &[0]].concat()));
    jpeg.extend(segment(0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]));
    let mut bits = String::new();
    for value in stored.map(|value| i32::from(value) - 128) {
        let length = (32 - value.unsigned_abs().leading_zeros()) as usize;
        let code = if value < 0 { value + (1 << length) - 1 } else { value };
        bits += &format!("{length:04b}{}0", &format!("{code:08b}")[8 - length..]);
    }
    for byte in bits.as_bytes().chunks(8) {
        let byte = u8::from_str_radix(&format!("{:1<8}", str::from_utf8(byte).unwrap()), 2).unwrap();
        jpeg.extend(if byte == 0xFF { vec![byte, 0] } else { vec![byte] });
    }
    [jpeg, vec![0xFF, 0xD9]].concat()
}

fn cmyk_tiff(inks: [u8; 4], icc: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = tiff::encoder::TiffEncoder::new(Cursor::new(&mut bytes)).unwrap();
    let mut image = encoder.new_image::<CMYK8>(8, 8).unwrap();
    if !icc.is_empty() {
        image.encoder().write_tag(Tag::IccProfile, icc).unwrap();
    }
    image.write_data(&inks.repeat(64)).unwrap();
    bytes
}

#[test]
fn matrix_and_table_profiles_apply_to_tiles_and_backgrounds_in_every_format() {
    let folder = Folder::new();
    for format in ["png", "jpeg", "webp", "tiff"] {
        for (kind, icc) in [("matrix", swapping_matrix()), ("table", table(b"scnrRGB Lab ", 3, LAB_GREEN))] {
            let case = format!("{kind} in {format}");
            let face = face_of(encode(format, &red(), &icc, &[]));
            // The table's Lab has only eight bits, which leaves a trace of red and blue in the green.
            assert!(matches!(at(&face, 50, 50).0, [..40, 245..=255, ..40, 255]), "{case}: {:?}", at(&face, 50, 50));
        }
    }
    let file = folder.put("green", encode("jpeg", &red(), &swapping_matrix(), &[]));
    assert_colour(at(&background_of(SYSTEM, &file).unwrap(), 50, 50), GREEN, "a background");
}

#[test]
fn a_grey_profile_sets_the_brightness() {
    let linear = profile(b"mntrGRAYXYZ ", &[(b"kTRC", gamma(1.0)), (b"wtpt", xyz(D50))]);
    let grey = GrayImage::from_pixel(40, 40, Luma([128])).into();
    for format in ["png", "jpeg", "webp", "tiff"] {
        assert_colour(at(&face_of(encode(format, &grey, &linear, &[])), 50, 50), [188; 3], format);
    }
}

#[test]
fn a_png_may_give_its_gamma_and_primaries_in_place_of_a_profile() {
    let face = |colour: [u8; 3], describe: &dyn Fn(&mut png::Encoder<&mut Vec<u8>>)| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(png::ColorType::Rgb);
        describe(&mut encoder);
        encoder.write_header().unwrap().write_image_data(&colour).unwrap();
        face_of(bytes)[(0, 0)]
    };
    assert_colour(face([128; 3], &|png| png.set_source_gamma(png::ScaledFloat::new(1.0))), [188; 3], "linear");
    assert_eq!(face([20; 3], &|png| png.set_source_gamma(png::ScaledFloat::new(0.45455))), opaque([20; 3]));
    let swapped = png::SourceChromaticities::new((0.3127, 0.329), (0.3, 0.6), (0.64, 0.33), (0.15, 0.06));
    assert_colour(face(RED, &|png| png.set_source_chromaticities(swapped)), GREEN, "primaries");
}

#[test]
fn inks_follow_their_profile_and_are_plain_without_one() {
    let cyan_as_green = table(b"prtrCMYKLab ", 4, LAB_GREEN);
    for icc in [&cyan_as_green[..], &[]] {
        let files = [
            ("CMYK JPEG", four_channel_jpeg([0, 255, 255, 255], 0, icc)),
            ("YCCK JPEG", four_channel_jpeg([76, 85, 255, 255], 2, icc)),
            ("TIFF", cmyk_tiff([255, 0, 0, 0], icc)),
        ];
        for (case, bytes) in files {
            let seen = at(&face_of(bytes), 50, 50);
            match icc {
                [] => assert_colour(seen, [0, 255, 255], case),
                _ => assert!(matches!(seen.0, [..40, 245..=255, ..40, 255]), "{case}: {seen:?}"),
            }
        }
    }
}

#[test]
fn a_broken_or_unsuitable_profile_is_ignored() {
    let grey = profile(b"mntrGRAYXYZ ", &[(b"kTRC", gamma(1.0))]);
    for icc in [&swapping_matrix()[..150], b"not a profile", &grey, &table(b"prtrCMYKLab ", 4, LAB_GREEN)] {
        assert_colour(at(&face_of(encode("jpeg", &red(), icc, &[])), 50, 50), RED, "a bad profile");
    }
}

#[test]
fn every_orientation_is_turned_upright_in_every_format() {
    // As stored, the picture is wide, and only its top left quarter is red.
    let stored = RgbImage::from_fn(80, 48, |x, y| Rgb(if x < 40 && y < 24 { RED } else { BLUE }));
    let red_corners = [(20, 20), (80, 20), (80, 80), (20, 80), (20, 20), (80, 20), (80, 80), (20, 80)];
    for (orientation, (x, y)) in (1..=8_u8).zip(red_corners) {
        let exif = [b"MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat();
        let mut files =
            ["png", "jpeg", "webp"].map(|format| encode(format, &stored.clone().into(), &[], &exif)).to_vec();
        let mut tiff = Vec::new();
        let mut encoder = tiff::encoder::TiffEncoder::new(Cursor::new(&mut tiff)).unwrap();
        let mut image = encoder.new_image::<RGB8>(80, 48).unwrap();
        image.encoder().write_tag(Tag::Orientation, u16::from(orientation)).unwrap();
        image.write_data(&stored).unwrap();
        files.push(tiff);

        let folder = Folder::new();
        for (index, bytes) in files.iter().enumerate() {
            folder.put(&index.to_string(), bytes);
        }
        let tiles = folder.import();
        assert_eq!((tiles.used, tiles.duplicates), (1, 3), "the formats agree on orientation {orientation}");
        let face = decode(&tiles.pngs[0]);
        assert_eq!(face.dimensions(), if orientation < 5 { (80, 48) } else { (48, 80) });
        assert_colour(at(&face, x, y), RED, &format!("orientation {orientation}"));
    }
}

#[test]
fn a_tiff_with_premultiplied_alpha_keeps_its_colour() {
    let mut bytes = Vec::new();
    let mut encoder = tiff::encoder::TiffEncoder::new(Cursor::new(&mut bytes)).unwrap();
    let mut image = encoder.new_image::<RGBA8>(8, 8).unwrap();
    image.encoder().write_tag(Tag::ExtraSamples, 1_u16).unwrap();
    image.write_data(&[128, 0, 0, 128].repeat(64)).unwrap();
    assert_eq!(at(&face_of(bytes), 50, 50).0, [255, 0, 0, 128]);
}
