//! These tests check that an SVG is drawn as a browser draws it, and reads nothing outside its own file.

use std::io::{ErrorKind, Write};
use std::net::TcpListener;

use flate2::Compression;
use flate2::write::GzEncoder;
use lianliankan_core::events::FileFault;
use lianliankan_core::pictures::spawn_worker;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

use crate::colours::{encode, red, swapping_matrix};
use crate::support::*;

const BLUE_SQUARE: &str = "<rect width='100' height='100' fill='blue'/>";

fn image(href: &str) -> String {
    format!("<image width='100' height='100' href='{href}'/>")
}

fn embedded(kind: &str, bytes: &[u8]) -> String {
    image(&format!("data:image/{kind},{}", percent_encode(bytes, NON_ALPHANUMERIC)))
}

#[test]
fn blending_clips_masks_and_style_sheets_apply() {
    let multiplied = "<rect width='100' height='100' fill='yellow'/>
        <rect width='100' height='100' fill='cyan' style='mix-blend-mode:multiply'/>";
    assert_colour(at(&face_of(svg(multiplied)), 50, 50), GREEN, "multiply");
    for (element, attribute) in [("clipPath", "clip-path"), ("mask", "mask")] {
        let disc = format!("<{element} id='d'><circle cx='50' cy='50' r='50' fill='white'/></{element}>");
        let face = face_of(svg(&format!("{disc}<g {attribute}='url(#d)'>{BLUE_SQUARE}</g>")));
        assert_eq!([at(&face, 50, 50), at(&face, 3, 3)], [opaque(BLUE), CLEAR], "{element}");
    }
    let styled = face_of(svg(&format!("<style>g > rect {{ fill: red }}</style><g>{BLUE_SQUARE}</g>")));
    assert_colour(at(&styled, 50, 50), RED, "a style sheet");
}

#[test]
fn text_is_drawn_whatever_font_it_names() {
    for family in ["", "sans-serif", "serif", "monospace", "cursive", "Arial", "No Such Font"] {
        let folder = Folder::new();
        for text in ["A", "B", "东", "南"] {
            let body = format!("<text x='10' y='80' font-size='80' font-family='{family}'>{text}</text>");
            folder.put(&format!("{text}.svg"), svg(&body));
        }
        assert_eq!(folder.import().used, 4, "{family}");
    }
}

#[test]
fn a_drawing_opens_however_it_was_saved() {
    let plain = svg(BLUE_SQUARE);
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(plain.as_bytes()).unwrap();
    let files = [
        ("svgz", packed.finish().unwrap()),
        ("a byte-order mark", format!("\u{FEFF}{plain}").into()),
        ("a blank line first", format!("\n<?xml version='1.0'?>{plain}").into()),
        ("UTF-16", format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("Latin-1", [b"<?xml version='1.0' encoding='ISO-8859-1'?><!-- \xE9 -->", plain.as_bytes()].concat()),
        ("entities", format!("<!DOCTYPE svg [<!ENTITY c 'blue'>]>{}", plain.replace("blue", "&c;")).into()),
        ("no namespace", format!("<svg viewBox='0 0 100 100'>{BLUE_SQUARE}</svg>").into()),
        ("no size", plain.replace("viewBox='0 0 100 100'", "").into()),
    ];
    for (case, bytes) in files {
        assert_colour(at(&face_of(bytes), 50, 50), BLUE, case);
    }
}

#[test]
fn embedded_pictures_are_drawn_with_their_profiles() {
    for format in ["png", "jpeg", "webp"] {
        let picture = embedded(format, &encode(format, &red(), &swapping_matrix(), &[]));
        assert_colour(at(&face_of(svg(&picture)), 50, 50), GREEN, format);
    }
    let nested = embedded("svg+xml", svg(BLUE_SQUARE).as_bytes());
    assert_colour(at(&face_of(svg(&nested)), 50, 50), BLUE, "a drawing in a drawing");
}

#[test]
fn a_drawing_reads_no_other_file_and_no_address() {
    let folder = Folder::new();
    let other = folder.save("other.png", &plain(8, 8, RED)).display().to_string();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let links = [
        image("other.png"),
        image(&other),
        image(&format!("file://{other}")),
        image(&format!("http://{}/other.png", server.local_addr().unwrap())),
        embedded("svg+xml", svg(&image(&other)).as_bytes()),
        format!("<filter id='f'><feImage href='{other}'/></filter><rect width='100' height='100' filter='url(#f)'/>"),
    ];
    for link in links {
        let drawing = folder.put("drawing.svg", svg(&link));
        assert_eq!(background_of(SYSTEM, &drawing).err(), Some(FileFault::BlankPicture), "{link}");
    }
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_long_drawing_gives_only_its_middle_as_a_background() {
    let long = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1000000 100'>
        <rect width='1000000' height='100' fill='red'/><rect x='499790' width='420' height='100' fill='blue'/></svg>";
    let folder = Folder::new();
    let background = background_of(SYSTEM, &folder.put("long.svg", long)).unwrap();
    assert_eq!(background.dimensions(), (4434, 1109));
    assert_colour(at(&background, 1, 50), BLUE, "the middle");
}

#[test]
fn groups_that_are_nested_without_end_are_refused() {
    let folder = Folder::new();
    let deep =
        folder.put("deep.svg", svg(&format!("{}{BLUE_SQUARE}{}", "<g>".repeat(900_000), "</g>".repeat(900_000))));
    let outcome = spawn_worker(move || background_of(SYSTEM, &deep)).join().unwrap();
    assert_eq!(outcome.err(), Some(FileFault::NotAPicture));
}
