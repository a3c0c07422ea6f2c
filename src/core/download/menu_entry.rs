//! The entry that a download adds to the desktop's menu, in the format of freedesktop.org's desktop entries.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::storage::{Fault, Problem, read_limited, remove, write_bytes};

const ENTRY_FILE: &str = "applications/org.lianliankan.Lianliankan.desktop";
const ICON_FILE: &str = "icons/hicolor/scalable/apps/org.lianliankan.Lianliankan.svg";
const ENTRY: &str = include_str!("../../../resources/desktop/org.lianliankan.Lianliankan.desktop");
const ICON: &[u8] = include_bytes!("../../../resources/icons/lianliankan.svg");
const MAX_ENTRY_BYTES: u64 = 1 << 20;

/// This key marks an entry as a download's. Its value is that download's version and launcher, with a space between.
const OWNER_KEY: &str = "X-Lianliankan-Download=";
/// The launcher's characters that would need an escape in the value of [`OWNER_KEY`].
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'\\');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuState {
    /// The menu does not have the game.
    Absent,
    /// A download has added the game to the menu.
    Added,
    /// The menu has an installed copy of the game, whose entry is not a download's to change.
    Installed,
}

pub struct MenuEntry {
    launcher: PathBuf,
    version: &'static str,
    /// The player's own XDG data folder, which takes the entry and the icon.
    data_home: PathBuf,
    /// All the XDG data folders, any of which may hold an installed copy's entry.
    data_folders: Vec<PathBuf>,
}

/// The download that wrote an entry.
struct Owner {
    version: Vec<u32>,
    launcher: PathBuf,
}

impl MenuEntry {
    pub fn new(launcher: &Path, version: &'static str, data_home: PathBuf, data_folders: Vec<PathBuf>) -> MenuEntry {
        MenuEntry { launcher: launcher.to_owned(), version, data_home, data_folders }
    }

    pub fn state(&self) -> MenuState {
        if self.owner().is_some() {
            MenuState::Added
        } else if self.data_folders.iter().any(|folder| folder.join(ENTRY_FILE).exists()) {
            MenuState::Installed
        } else {
            MenuState::Absent
        }
    }

    /// Adds the game to the menu, unless an installed copy is there.
    pub fn add(&self) -> Result<(), Problem> {
        if self.state() == MenuState::Installed {
            return Ok(());
        }
        let Some(launcher) = self.launcher.to_str() else {
            return Err(Problem { path: self.launcher.clone(), fault: Fault::PathNotUtf8 });
        };
        // The icon comes first, because the desktop looks for it as soon as the entry appears.
        write_bytes(&self.data_home.join(ICON_FILE), ICON)?;
        write_bytes(&self.data_home.join(ENTRY_FILE), entry_text(launcher, self.version).as_bytes())
    }

    /// Takes the game off the menu, if a download has put it there.
    pub fn remove(&self) -> Result<(), Problem> {
        if self.state() != MenuState::Added {
            return Ok(());
        }
        remove(&self.data_home.join(ENTRY_FILE))?;
        remove(&self.data_home.join(ICON_FILE))
    }

    /// Points the entry at this download if the one that wrote it has been moved or deleted, or is an older version.
    pub fn update(&self) -> Result<(), Problem> {
        match self.owner() {
            Some(owner) if !owner.launcher.exists() || owner.version < version_numbers(self.version) => self.add(),
            _ => Ok(()),
        }
    }

    fn owner(&self) -> Option<Owner> {
        let bytes = read_limited(&self.data_home.join(ENTRY_FILE), MAX_ENTRY_BYTES).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let (version, launcher) = text.lines().find_map(|line| line.strip_prefix(OWNER_KEY))?.split_once(' ')?;
        let launcher = percent_decode_str(launcher).decode_utf8_lossy().into_owned();
        Some(Owner { version: version_numbers(version), launcher: launcher.into() })
    }
}

fn version_numbers(version: &str) -> Vec<u32> {
    version.split('.').map_while(|number| number.parse().ok()).collect()
}

fn entry_text(launcher: &str, version: &str) -> String {
    let lines = [
        format!("Exec={}", escape_value(&command_line(launcher))),
        // With TryExec, the desktop hides the entry once the download's folder has been deleted.
        format!("TryExec={}", escape_value(launcher)),
        format!("{OWNER_KEY}{version} {}", utf8_percent_encode(launcher, ESCAPED)),
    ];
    ENTRY.replace("Exec=lianliankan", &lines.join("\n"))
}

fn command_line(launcher: &str) -> String {
    // The format forbids "=" in a program's path, and GLib does not find one with "%" in it. An argument may have both.
    if launcher.contains(['=', '%']) {
        format!("sh -c {} {}", quote_argument(r#"exec "$0""#), quote_argument(launcher))
    } else {
        quote_argument(launcher)
    }
}

fn quote_argument(argument: &str) -> String {
    let mut quoted = String::from('"');
    for character in argument.chars() {
        match character {
            '"' | '`' | '$' | '\\' => quoted.push('\\'),
            '%' => quoted.push('%'),
            _ => {}
        }
        quoted.push(character);
    }
    quoted.push('"');
    quoted
}

fn escape_value(value: &str) -> String {
    value.replace('\\', r"\\").replace('\n', r"\n").replace('\r', r"\r").replace('\t', r"\t")
}
