//! These tests cover the entry that a download adds to the desktop's menu.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use lianliankan_core::download::{Download, MenuEntry, MenuState};
use lianliankan_core::storage::Fault;
use tempfile::TempDir;

use crate::folders::files_below;
use crate::patience::eventually;

const ENTRY: &str = "applications/org.lianliankan.Lianliankan.desktop";
/// The stand-in for the launcher leaves a file beside itself, to show that it has run.
const LAUNCHER: &str = "#!/bin/sh\ntouch \"$0.has-run\"\n";

struct Desktop(TempDir);

impl Desktop {
    fn new() -> Desktop {
        Desktop(TempDir::new().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Unpacks a stand-in for the download into a folder of this name, and returns its entry.
    fn unpack(&self, name: impl AsRef<Path>, version: &'static str) -> MenuEntry {
        let folder = self.path(name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("script"), LAUNCHER).unwrap();
        // Another test's fork could hold a file that was written here open, and then it would not run.
        assert!(
            Command::new("install").args(["script", "lianliankan"]).current_dir(&folder).status().unwrap().success()
        );
        symlink("lianliankan", folder.join("AppRun")).unwrap();
        let download = Download::around(&folder.join("usr/bin/lianliankan")).unwrap();
        MenuEntry::new(download.launcher(), version, self.path("own"), vec![self.path("own"), self.path("system")])
    }

    /// Starts the entry through GLib, as GNOME's and Xfce's menus do, and waits until the folder's launcher has run.
    fn assert_menu_starts(&self, folder: &str) {
        let entry = self.path("own").join(ENTRY);
        let report = Command::new("desktop-file-validate").arg(&entry).output().unwrap();
        assert!(report.status.success(), "{folder}: {}", String::from_utf8_lossy(&report.stdout));
        let mut launch = Command::new("gio");
        launch.env_clear().env("PATH", "/usr/bin:/bin").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        assert!(launch.arg("launch").arg(&entry).status().unwrap().success(), "{folder}");
        let sign = self.path(folder).join("lianliankan.has-run");
        eventually(&format!("the launcher in {folder} has run"), || fs::remove_file(&sign).is_ok());
    }
}

#[test]
fn the_entry_starts_the_game_from_any_folder_and_leaves_nothing_behind() {
    let folders = [
        "plain",
        "我的 游戏",
        "100% a=b %f",
        "\"q\" 'q' `id` $HOME \\ ; & # ~ * (1)",
        "two\nlines\tExec=false",
        "%20 ",
    ];
    for folder in folders {
        let desktop = Desktop::new();
        let entry = desktop.unpack(folder, "3.0.0");
        assert_eq!(entry.state(), MenuState::Absent);
        entry.add().unwrap();
        assert_eq!((entry.state(), files_below(desktop.path("own")).len()), (MenuState::Added, 2));
        // Another copy of the same version can read whose entry this is, and so leaves it alone.
        desktop.unpack("other", "3.0.0").update().unwrap();
        desktop.assert_menu_starts(folder);
        entry.remove().unwrap();
        assert_eq!((entry.state(), files_below(desktop.path("own")).len()), (MenuState::Absent, 0));
    }
}

#[test]
fn the_entry_follows_a_move_and_an_upgrade_but_not_an_older_version() {
    let desktop = Desktop::new();
    desktop.unpack("first", "3.9.0").add().unwrap();
    fs::remove_dir_all(desktop.path("first")).unwrap();
    desktop.unpack("moved", "3.9.0").update().unwrap();
    desktop.assert_menu_starts("moved");
    desktop.unpack("newer", "3.10.0").update().unwrap();
    desktop.assert_menu_starts("newer");
    desktop.unpack("older", "3.2.0").update().unwrap();
    desktop.assert_menu_starts("newer");
}

#[test]
fn nothing_is_added_unasked() {
    let desktop = Desktop::new();
    desktop.unpack("game", "3.0.0").update().unwrap();
    assert!(!desktop.path("own").exists());
}

#[test]
fn an_installed_copys_entry_is_left_alone() {
    for place in ["own", "system"] {
        let desktop = Desktop::new();
        let installed = desktop.path(place).join(ENTRY);
        fs::create_dir_all(installed.parent().unwrap()).unwrap();
        fs::write(&installed, "[Desktop Entry]\nExec=lianliankan\n").unwrap();
        let entry = desktop.unpack("game", "3.0.0");
        for change in [MenuEntry::add, MenuEntry::update, MenuEntry::remove] {
            change(&entry).unwrap();
            assert_eq!(entry.state(), MenuState::Installed);
            assert_eq!(fs::read_to_string(&installed).unwrap(), "[Desktop Entry]\nExec=lianliankan\n");
        }
    }
}

#[test]
fn a_failure_names_its_cause() {
    let desktop = Desktop::new();
    let entry = desktop.unpack(OsStr::from_bytes(b"\xD3\xCE\xCF\xB7"), "3.0.0");
    assert_eq!(entry.add().unwrap_err().fault, Fault::PathNotUtf8);
    fs::write(desktop.path("own"), "").unwrap();
    let entry = desktop.unpack("game", "3.0.0");
    assert!(matches!(entry.add().unwrap_err().fault, Fault::Unwritable(_)));
    assert_eq!(entry.state(), MenuState::Absent);
}

#[test]
fn an_installed_program_is_no_download() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.path("lianliankan")).unwrap();
    assert_eq!(Download::around(&desktop.path(".local/bin/lianliankan")), None);
    assert_eq!(Download::around(Path::new("/lianliankan")), None);
}
