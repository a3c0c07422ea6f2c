//! A system that lacks something which Qt loads by name.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::folders::paths_in;
use crate::player::{Player, program};
use crate::starting::assert_one_line;

fn ask_qmake(query: &str) -> String {
    let answer = Command::new("qmake6").args(["-query", query]).output().unwrap().stdout;
    String::from_utf8(answer).unwrap().trim().to_owned()
}

/// Links everything in `from` but the entry at the end of `left_out`.
fn mirror(from: &Path, to: &Path, left_out: &[&str]) {
    fs::create_dir_all(to).unwrap();
    for entry in paths_in(from) {
        match left_out {
            [name] if entry.ends_with(name) => {}
            [name, rest @ ..] if entry.ends_with(name) => mirror(&entry, &to.join(name), rest),
            _ => symlink(&entry, to.join(entry.file_name().unwrap())).unwrap(),
        }
    }
}

/// The game, beside a `qt.conf` that leads to Qt's `plugins` or `qml` without `part`.
fn game_without(player: &Player, kind: &str, part: &str) -> Command {
    let folder = player.home.join(part.replace('/', "-"));
    let mut paths = "[Paths]\n".to_owned();
    for (own_kind, key, query) in
        [("plugins", "Plugins", "QT_INSTALL_PLUGINS"), ("qml", "QmlImports", "QT_INSTALL_QML")]
    {
        let left_out = if own_kind == kind { part.split('/').collect() } else { Vec::new() };
        mirror(Path::new(&ask_qmake(query)), &folder.join(own_kind), &left_out);
        paths += &format!("{key}={own_kind}\n");
    }
    fs::write(folder.join("qt.conf"), paths).unwrap();
    // Another test's fork could hold a copy made here open for writing, and then it would not run.
    assert!(Command::new("cp").arg(program()).arg(folder.join("game")).status().unwrap().success());
    player.command(folder.join("game"))
}

#[test]
fn a_part_that_the_window_needs_is_named_in_one_line() {
    let player = Player::new();
    for (kind, part, package) in [
        ("plugins", "imageformats/libqsvg.so", "qt6-svg-plugins or libqt6svg6 (Debian, Ubuntu), qt6-qtsvg (Fedora)"),
        ("plugins", "platforms/libqxcb.so", "qt6-qpa-plugins"),
        ("qml", "QtQuick/Templates", "qml6-module-qtquick-templates"),
        ("qml", "QtQuick", "install qml6-module-qtquick"),
    ] {
        assert_one_line(&mut game_without(&player, kind, part), 1, package);
    }
    // A module that only another module needs. Newer Qt does without it.
    if ask_qmake("QT_VERSION").starts_with("6.4.") {
        assert_one_line(&mut game_without(&player, "qml", "QtQml/WorkerScript"), 1, "qml6-module-qtqml-workerscript");
    }
}

#[test]
fn a_picture_that_needs_a_plugin_names_its_package() {
    let player = Player::new();
    let make_picture = "-v error -f lavfi -i color=red:64x64 -frames:v 1 red.tga";
    assert!(player.command("ffmpeg").args(make_picture.split(' ')).status().unwrap().success());
    let window = player.open(&mut game_without(&player, "plugins", "imageformats/libqtga.so"));
    player.press_each(&["Settings", "Tiles and Background…", "Picture…", "red.tga", "Open"]);
    player.see("Cannot use “red.tga”. Pictures in the tga format need the package qt6-image-formats-plugins");
    player.quit(window);
}

#[test]
fn without_a_font_for_the_language_it_speaks_english_and_names_one() {
    let languages = [
        ("zh_CN", "zh-cn", "Chinese needs a font. Install fonts-noto-cjk"),
        ("ko", "ko", "Korean needs a font. Install fonts-noto-cjk"),
        ("th", "th", "Thai needs a font. Install fonts-tlwg-loma-otf"),
    ];
    for (language, of_fonts, message) in languages {
        let player = Player::new();
        let pattern = format!(r#"<pattern><patelt name="lang"><string>{of_fonts}</string></patelt></pattern>"#);
        let fonts = r#"<dir>/usr/share/fonts</dir><cachedir>/var/cache/fontconfig</cachedir>"#;
        let file = player.home.join("fonts.conf");
        fs::write(
            &file,
            format!("<fontconfig>{fonts}<selectfont><rejectfont>{pattern}</rejectfont></selectfont></fontconfig>"),
        )
        .unwrap();
        let window = player.open(player.command(program()).env("LANGUAGE", language).env("FONTCONFIG_FILE", file));
        assert!(player.see(message).find("Score").is_some());
        player.quit(window);
    }
}
