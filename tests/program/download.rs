//! What is particular to the download. `scripts/test-download` unpacks it, makes it the program under test, and runs
//! these tests with `--ignored`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::folders::files_below;
use crate::install::{assert_complete, run, script};
use crate::patience::eventually;
use crate::player::{Player, bare_command, program};
use crate::starting::assert_one_line;

const ENTRY: &str = ".local/share/applications/org.lianliankan.Lianliankan.desktop";
const OFFER: &str = "Add Lianliankan to your desktop’s menu?";

fn folder() -> &'static Path {
    Path::new(program()).parent().unwrap()
}

fn mapped_files(process: u32) -> Vec<PathBuf> {
    let maps = fs::read_to_string(format!("/proc/{process}/maps")).unwrap();
    maps.lines().filter_map(|line| Some(line[line.find('/')?..].into())).collect()
}

#[test]
#[ignore = "needs the download"]
fn it_is_an_appdir_with_the_licence_of_every_library() {
    for name in ["AppRun", ".DirIcon", "org.lianliankan.Lianliankan.desktop", "org.lianliankan.Lianliankan.svg"] {
        assert!(folder().join(name).is_file(), "{name}");
    }
    assert_complete(&folder().join("usr"));

    let licences = fs::read_to_string(folder().join("licences/libraries.txt")).unwrap();
    let libraries = files_below(folder().join("usr")).into_iter().filter(|path| path.to_string_lossy().contains(".so"));
    let names: Vec<String> = libraries.map(|path| path.strip_prefix(folder()).unwrap().display().to_string()).collect();
    assert!(names.len() > 50, "{names:?}");
    for name in names {
        assert!(licences.lines().any(|line| line == name) && !name.contains("jbig"), "{name}");
    }
    assert!(licences.contains("/package/qt6-base/6.") && licences.contains("GNU LESSER GENERAL PUBLIC LICENSE"));
}

#[test]
#[ignore = "needs the download"]
fn a_library_under_another_licence_stops_the_build() {
    let scratch = TempDir::new().unwrap();
    let table = fs::read_to_string(concat!(env!("PROJECT_ROOT"), "/scripts/download.txt")).unwrap();
    let rows = "plugin imageformats/libqtiff.so\nsource tiff libtiff\nsource libwebp BSD\nsource xz-utils 0BSD\n";
    let rows = format!("{rows}source lerc Apache-2.0\nsource libdeflate MIT\n{}", table.replace(" libtiff", " "));
    fs::write(scratch.path().join("table"), rows).unwrap();
    let mut make = script("make-download");
    make.env("PROGRAM", folder().join("usr/bin/lianliankan")).env("CONTENTS", scratch.path().join("table"));
    assert_one_line(make.arg(scratch.path().join("made")), 1, "is from jbigkit, whose licence is not one");
    assert!(!scratch.path().join("made").exists());
}

#[test]
#[ignore = "needs the download"]
fn it_loads_nothing_of_the_systems_qt_whatever_the_environment_says() {
    let ask_qmake = |name| run(Command::new("qmake6").args(["-query", name])).trim().to_owned();
    let plugins = ask_qmake("QT_INSTALL_PLUGINS");
    let modules = ask_qmake("QT_INSTALL_QML");
    let variables = [
        ("LD_LIBRARY_PATH", ask_qmake("QT_INSTALL_LIBS")),
        ("QT_QPA_PLATFORM_PLUGIN_PATH", format!("{plugins}/platforms")),
        ("QT_PLUGIN_PATH", plugins),
        ("QML_IMPORT_PATH", modules.clone()),
        ("QML2_IMPORT_PATH", modules),
        ("QT_QPA_PLATFORMTHEME", "gtk3".into()),
        // The launcher must name the input method for a desktop that has only this variable.
        ("XMODIFIERS", "@im=fcitx".into()),
    ];
    let player = Player::new();
    let window = player.open(player.command(program()).envs(variables));
    player.match_pairs(1);
    let mut of_qt = mapped_files(window.process.0.id());
    of_qt.retain(|path| ["libQt", "/qt6/", "libq", "fcitx"].iter().any(|part| path.to_string_lossy().contains(part)));
    for name in ["libQt6Core.so.6", "libqxcb.so", "libqsvg.so", "libfcitx5platforminputcontextplugin.so"] {
        assert!(of_qt.iter().any(|path| path.ends_with(name)), "{name}");
    }
    assert_eq!(of_qt.iter().find(|path| !path.starts_with(folder())), None);
    player.quit(window);
}

#[test]
#[ignore = "needs the download"]
fn a_program_that_it_starts_inherits_nothing_of_its_folder() {
    let player = Player::new();
    let make_track = "-v error -f lavfi -i sine=440:d=2 tone.wma";
    assert!(player.command("ffmpeg").args(make_track.split(' ')).status().unwrap().success());
    // This stand-in for ffmpeg reports its own environment, and the libraries that ffmpeg would load in it.
    let stand_in = "#!/bin/sh\n{ env; ldd /usr/bin/ffmpeg; } >\"$HOME/draft\"\nmv \"$HOME/draft\" \"$HOME/report\"\n";
    fs::write(player.home.join("script"), format!("{stand_in}exec /usr/bin/ffmpeg \"$@\"\n")).unwrap();
    run(player.command("install").args(["-D", "script", "bin/ffmpeg"]));

    let mut game = player.command(program());
    game.env("PATH", format!("{}/bin:/usr/bin:/bin", player.home.display())).args(["play", "--music", "tone.wma"]);
    let window = player.open(&mut game);
    let report = eventually("ffmpeg is started", || fs::read_to_string(player.home.join("report")).ok());
    assert!(report.contains("libopus.so") && !report.contains(folder().to_str().unwrap()), "{report}");
    player.quit(window);
}

#[test]
#[ignore = "needs the download"]
fn on_an_old_system_it_says_so_in_one_line() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("old.c"), r#"const char* gnu_get_libc_version(void) { return "2.9"; }"#).unwrap();
    run(bare_command("cc", home.path()).args(["-shared", "-fPIC", "-o", "old.so", "old.c"]));
    let mut launcher = bare_command(program(), home.path());
    launcher.env("LD_PRELOAD", home.path().join("old.so"));
    assert_one_line(&mut launcher, 1, "too old: it has glibc 2.9, and the download needs 2.3");

    let headers = run(Command::new("objdump").arg("--private-headers").arg(program()));
    let minor_versions = headers.split("GLIBC_2.").skip(1).map(|rest| rest.split(['.', '\n']).next().unwrap());
    let newest = minor_versions.map(|minor| minor.parse::<u32>().unwrap()).max().unwrap();
    assert!(newest <= 17, "the launcher itself needs glibc 2.{newest}");
}

#[test]
#[ignore = "needs the download"]
fn it_adds_itself_to_the_desktops_menu_and_takes_itself_off() {
    let player = Player::new();
    let window = player.start("play --mode classic --seed 7");
    let before = player.see(OFFER);
    assert!(before.focused().unwrap().tile().is_some() && !player.home.join(ENTRY).exists());
    player.press("Add to Menu");
    let after = player.see("Added to your desktop’s menu.");
    assert!(after.find(OFFER).is_none() && after.focused().unwrap().tile().is_some());
    assert_eq!(after.middle_of([0, 0].into()), before.middle_of([0, 0].into()));
    player.quit(window);

    let entry = fs::read_to_string(player.home.join(ENTRY)).unwrap();
    assert!(entry.contains(&format!("\nExec=\"{}\"\n", program())), "{entry}");
    let window = player.start("");
    player.press_each(&["Settings", "Preferences…"]);
    assert!(player.see("In the desktop’s menu").find("In the desktop’s menu").unwrap().checked);
    player.press("In the desktop’s menu");
    player.see("Taken off your desktop’s menu.");
    assert!(!player.home.join(ENTRY).exists());
    player.press("Close");
    player.quit(window);
}

#[test]
#[ignore = "needs the download"]
fn the_offer_is_made_once_and_about_has_the_libraries() {
    let player = Player::new();
    let window = player.start("");
    player.match_pairs(1);
    player.see(OFFER);
    player.quit(window);

    let window = player.start("");
    assert!(player.see("Paused").find(OFFER).is_none() && !player.home.join(ENTRY).exists());
    player.press_each(&["Help", "About", "Licences…", "Libraries"]);
    player.see("The download carries these shared libraries");
    player.keys("Escape Escape");
    player.quit(window);
}

#[test]
#[ignore = "needs the download"]
fn in_an_appimage_the_entry_starts_the_image() {
    let player = Player::new();
    for (mounted, expected) in [(folder(), "/images/Game.AppImage"), (Path::new("/of/a/terminal"), program())] {
        let mut game = player.command(folder().join("AppRun"));
        let window = player.open(game.env("APPDIR", mounted).env("APPIMAGE", "/images/Game.AppImage"));
        if !player.home.join(ENTRY).exists() {
            player.press("Add to Menu");
        }
        eventually("the entry names the launcher", || {
            fs::read_to_string(player.home.join(ENTRY))
                .is_ok_and(|entry| entry.contains(&format!("TryExec={expected}")))
        });
        player.quit(window);
    }
}
