//! These helpers write the files that the window tests hand to the game, as a player would have them.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::kde_tile_set::write_kde_tile_set;

/// This EXIF segment turns a picture a quarter to the right. A phone that is held upright writes it.
const EXIF_TURN_RIGHT: &[u8] =
    b"\xFF\xE1\x00\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

pub fn write(folder: &Path) {
    let put = |name: &str, bytes: &[u8]| fs::write(folder.join(name), bytes).unwrap();
    let make = |name: &str, source: &str| ffmpeg(source, &[], &folder.join(name));
    let get = |name: &str| fs::read(folder.join(name)).unwrap();
    fs::create_dir(folder.join("pictures")).unwrap();
    fs::create_dir(folder.join("no pictures")).unwrap();

    put("no-sound.conf", b"");
    make("歌 #1 100%.wav", "sine=440:d=1");
    put("<b>notes.mp3", b"not music");
    fs::create_dir(folder.join("Album #1")).unwrap();
    put("Album #1/Song.WAV", &get("歌 #1 100%.wav"));
    put("Album #1/._Song.WAV", b"");
    put("Album #1/cover.jpg", b"");
    fs::create_dir(folder.join("Songs")).unwrap();
    ffmpeg("sine=440:d=1", &["-metadata", "title=<b>Jasmine", "-metadata", "artist=Zoë"], &folder.join("Songs/1.flac"));
    put("Songs/2 middle.wav", &get("歌 #1 100%.wav"));
    put("Songs/10 last.wav", &get("歌 #1 100%.wav"));

    make("pictures/a.png", "color=red:300x200");
    make("pictures/B.JPG", "color=blue:200x300");
    make("pictures/c.webp", "color=lime:64x64");
    put(
        "pictures/d.Svg",
        b"\xEF\xBB\xBF<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='9'/></svg>",
    );
    make("misnamed.png", "color=yellow:90x90");
    put("pictures/e is really png.jpeg", &get("misnamed.png"));
    put("pictures/f copy.png", &get("pictures/a.png"));
    put("pictures/g broken.png", &get("pictures/a.png")[..60]);
    put("pictures/h empty.jpg", b"");
    put("pictures/notes.txt", b"not a picture");

    // As stored, the picture's left half is red. Upright, that is the upper half.
    make("sideways.jpg", "color=blue:4000x3000,drawbox=w=2000:h=3000:c=red:t=fill");
    let sideways = get("sideways.jpg");
    put("phone.jpg", &[&sideways[..2], EXIF_TURN_RIGHT, &sideways[2..]].concat());
    make("deep.png", "color=lime:6000x4000,format=rgba64be");
    put("wide.svg", b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8000 4500'><rect width='8000' height='4500' fill='blue'/></svg>");
    // These tall pictures differ only along their top edge.
    fs::create_dir(folder.join("tall")).unwrap();
    for (name, colour) in [("1.png", "red"), ("2.bmp", "lime"), ("3.gif", "blue"), ("4.tiff", "black")] {
        make(&format!("tall/{name}"), &format!("color=white:120x360,drawbox=h=60:c={colour}:t=fill"));
    }
    make("vast.png", "color=black:8000x8000,format=monob");
    File::create(folder.join("heavy.png")).unwrap().set_len(257 << 20).unwrap();

    for name in ["sheet", "pixel art", "white", "rare formats"] {
        fs::create_dir(folder.join(name)).unwrap();
    }
    // The sheet has three columns and two rows on white. The fourth cell repeats the first, and the last is empty.
    let mut sheet = String::from("color=white:220x150,format=rgb24");
    for (cell, colour) in ["red", "lime", "blue", "red", "black"].into_iter().enumerate() {
        sheet += &format!(",drawbox={}:{}:60:60:{colour}:t=fill", 10 + cell % 3 * 70, 10 + cell / 3 * 70);
    }
    make("sheet/faces.png", &sheet);
    put("pixel art/chequer.pbm", format!("P1 16 16 {}", ("0 1 ".repeat(8) + &"1 0 ".repeat(8)).repeat(8)).as_bytes());
    put(
        "white/disc.svg",
        b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><circle cx='4' cy='4' r='2' fill='white'/></svg>",
    );
    for (name, colour) in [("1.tga", "red"), ("2.ico", "lime"), ("3.ppm", "blue"), ("4.bmp", "black")] {
        // Qt reads a TGA only if it is not compressed.
        let options: &[_] = if name.ends_with(".tga") { &["-rle", "0"] } else { &[] };
        ffmpeg(&format!("color={colour}:64x64,format=bgr24"), options, &folder.join("rare formats").join(name));
    }
    // The game finds this tile set because the fixtures' folder is also the tests' XDG_DATA_HOME.
    write_kde_tile_set(&folder.join("kmahjongglib/tilesets"), "bars", "Bars", "white");

    // On the lost board the first two tiles can be taken, and then the other four block each other.
    put("lost board.txt", b"3 3 . .\r\n. . 1 2\r\n. . 2 1\r\n");
    put("one row.txt", b"1 1 2 2");
    put("ragged board.txt", b"1 2 1 2\n3 3\n1 2 1 2\n");
}

pub fn copy(from: &Path, to: &Path) {
    // `cp` keeps the file of 257 MiB sparse.
    assert!(
        Command::new("cp").args(["--recursive", "--no-target-directory"]).arg(from).arg(to).status().unwrap().success()
    );
}

fn ffmpeg(source: &str, options: &[&str], file: &Path) {
    let mut command = Command::new("ffmpeg");
    command.args(["-v", "error", "-f", "lavfi", "-i", source]).args(options);
    if !source.starts_with("sine") {
        command.args(["-frames:v", "1"]);
    }
    assert!(command.arg(file).status().expect("ffmpeg is installed; scripts/test sees to that").success());
}
