//! What the install scripts leave behind.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::player::{Player, program};

const ID: &str = "org.lianliankan.Lianliankan";

pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{command:?}: {printed}{}", String::from_utf8_lossy(&output.stderr));
    printed
}

pub fn script(name: &str) -> Command {
    let mut command = Command::new(Path::new(env!("PROJECT_ROOT")).join("scripts").join(name));
    command.env("PROGRAM", program());
    command
}

pub fn assert_complete(prefix: &Path) {
    let share = prefix.join("share");
    assert_eq!(run(Command::new("desktop-file-validate").arg(share.join(format!("applications/{ID}.desktop")))), "");
    let metainfo = share.join(format!("metainfo/{ID}.metainfo.xml"));
    let report = Command::new("appstreamcli").args(["validate", "--no-net"]).arg(metainfo).output().unwrap();
    let printed = String::from_utf8_lossy(&report.stdout);
    let faults: Vec<_> = printed.lines().filter(|line| line.starts_with("E:") || line.starts_with("W:")).collect();
    // AppStream 1.0 asks for a home page, and the project has none.
    let lacks_only_home_page = matches!(faults[..], [fault] if fault.ends_with("url-homepage-missing"));
    assert!(report.status.success() || lacks_only_home_page, "{printed}");
    assert!(share.join(format!("icons/hicolor/scalable/apps/{ID}.svg")).is_file());
    let document = |name: &str| std::fs::read_to_string(share.join("doc/lianliankan").join(name)).unwrap();
    assert!(document("copyright").contains("MIT License") && document("qt.txt").contains("LESSER GENERAL PUBLIC"));
    assert!(document("crates.txt").contains("\nsymphonia 0.") && document("crates.txt").contains("Mozilla Public"));
    let manual = run(Command::new("zcat").arg(share.join("man/man6/lianliankan.6.gz")));
    assert!(["lianliankan play", "lianliankan engine", r"\-\-music"].iter().all(|text| manual.contains(text)));
    let complete =
        "source \"$0\"; COMP_WORDS=(lianliankan pl); COMP_CWORD=1; _lianliankan lianliankan pl; echo $COMPREPLY";
    let completions = share.join("bash-completion/completions/lianliankan");
    assert_eq!(run(Command::new("bash").args(["-c", complete]).arg(completions)), "play\n");

    let player = Player::new();
    let window = player.open(&mut player.command(prefix.join("bin/lianliankan")));
    assert_eq!(player.match_pairs(1)["score"], 100);
    player.quit(window);
}

#[test]
fn a_prefix_gets_a_game_that_plays() {
    let scratch = TempDir::new().unwrap();
    let prefix = scratch.path().join("my games");
    run(script("install").arg(&prefix));
    assert_complete(&prefix);
}

#[test]
fn the_package_names_its_dependencies_and_plays() {
    let scratch = TempDir::new().unwrap();
    let package = run(script("make-deb").arg(scratch.path()));
    let depends = run(Command::new("dpkg-deb").args(["--field", package.trim(), "Depends"]));
    assert!(["libqt6quick6", "libasound2", "qml6-module-qtquick-templates"].iter().all(|name| depends.contains(name)));
    assert!(!depends.contains("test"), "the program has the test hooks: {depends}");
    run(Command::new("dpkg-deb").args(["--extract", package.trim()]).arg(scratch.path().join("root")));
    let packaged = scratch.path().join("root/usr/games/lianliankan");
    let sections = run(Command::new("readelf").arg("--sections").arg(packaged));
    assert!(sections.contains(".text") && !sections.contains(".symtab"), "Debian wants it stripped: {sections}");
    assert_complete(&scratch.path().join("root/usr"));
}
