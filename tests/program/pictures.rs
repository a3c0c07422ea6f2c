//! The picture formats that the program reads, by itself or through Qt's plugins.

use std::fs;

use crate::player::Player;

#[test]
fn a_folder_with_every_format_becomes_tiles() {
    let player = Player::new();
    fs::create_dir(player.home.join("faces")).unwrap();
    for (name, colour, format) in [
        ("a.png", "red", "rgb24"),
        ("b.jpg", "lime", "yuvj420p"),
        ("c.webp", "blue", "bgra"),
        ("d.gif", "yellow", "rgb8"),
        ("e.bmp", "magenta", "bgr24"),
        ("f.ico", "cyan", "bgra"),
        // Qt reads a TGA only if it is not compressed.
        ("g.tga", "black", "bgr24 -rle 0"),
        ("h.tiff", "gray", "pal8"),
    ] {
        let make = format!("-v error -f lavfi -i color={colour}:64x64 -frames:v 1 -pix_fmt {format} faces/{name}");
        assert!(player.command("ffmpeg").args(make.split(' ')).status().unwrap().success(), "{name}");
    }
    let drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='4' fill='#840'/></svg>";
    fs::write(player.home.join("faces/i.svg"), drawing).unwrap();

    let window = player.start("");
    player.press_each(&[
        "Settings",
        "Tiles and Background…",
        "Choose a Folder of Pictures…",
        "faces",
        "Use This Folder",
    ]);
    let screen = player.see("Pictures used:");
    assert_eq!(screen.find("Pictures used:").unwrap().name, "Pictures used: 9.");
    player.quit(window);
}
