//! The player's settings, each declared once.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map as Object, Value};

use super::damage::Damage;
use super::file::{Document, from_json};
use crate::five_snake::{Opponent, Speed, Variant};
use crate::game::{Difficulty, JOURNEY_LEVELS};
use crate::keys::Keymap;
use crate::records::clean_name;
use crate::tiles::{Layout, MAX_FACES, Map, Shift, Size};

const VOLUMES: RangeInclusive<u8> = 0..=5;
const LINK_MS: RangeInclusive<u16> = 0..=1000;
const WINDOW_SIDES: RangeInclusive<u16> = 320..=16384;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub music: bool,
    pub music_file: Option<StoredPath>,
    pub effects: bool,
    pub volume: u8,

    pub tiles: TileSet,
    pub own_tiles: Option<OwnTiles>,
    pub background: Background,
    pub appearance: Appearance,
    pub language: Language,
    pub reduced_motion: bool,
    /// How long a match shows its line.
    pub link_ms: u16,
    pub show_toolbar: bool,
    pub full_screen: bool,
    pub maximised: bool,
    /// The size when it is neither of those.
    pub window_width: u16,
    pub window_height: u16,
    pub keys: Keymap,

    /// The name of the mode that the next start resumes.
    pub mode: String,
    pub difficulty: Difficulty,
    pub map: Option<Map>,
    pub free_layout: LayoutChoice,
    pub free_shift: Shift,
    pub lamp: bool,
    pub variant: Variant,
    pub opponent: Opponent,
    pub snake_speed: Speed,

    pub player_name: String,
    /// The line on how to match shows until the first match.
    pub has_matched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TileSet {
    Characters,
    Mahjong,
    Own,
}

/// The files `1.png` to `count.png`, in a folder of the pictures folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTiles {
    pub folder: String,
    pub count: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Background {
    Default,
    /// As `#rrggbb`.
    Colour(String),
    /// A file in the pictures folder.
    Picture(String),
    Scene(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    System,
    English,
    Chinese,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LayoutChoice {
    BuiltIn(Layout),
    /// A file in the maps folder.
    OwnMap(StoredPath),
}

/// A path as text, or as bytes when its name is not UTF-8.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    Bytes(Vec<u8>),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            music: true,
            music_file: None,
            effects: true,
            volume: 3,
            tiles: TileSet::Characters,
            own_tiles: None,
            background: Background::Default,
            appearance: Appearance::System,
            language: Language::System,
            reduced_motion: false,
            link_ms: 125,
            show_toolbar: true,
            full_screen: false,
            maximised: false,
            window_width: 1040,
            window_height: 740,
            keys: Keymap::default(),
            mode: String::new(),
            difficulty: Difficulty::default(),
            map: None,
            free_layout: LayoutChoice::BuiltIn(Layout::Rectangle(Size { columns: 14, rows: 8 })),
            free_shift: Shift::None,
            lamp: false,
            variant: Variant::default(),
            opponent: Opponent::default(),
            snake_speed: Speed::default(),
            player_name: String::new(),
            has_matched: false,
        }
    }
}

impl Settings {
    pub fn is_valid(&self) -> bool {
        let background_fits = match &self.background {
            Background::Default => true,
            Background::Colour(colour) => is_colour(colour),
            Background::Picture(name) => is_plain_name(name),
            Background::Scene(level) => (1..=JOURNEY_LEVELS).contains(level),
        };
        let own_tiles_fit = |own: &OwnTiles| is_plain_name(&own.folder) && own.count <= MAX_FACES;
        background_fits
            && self.own_tiles.as_ref().is_none_or(own_tiles_fit)
            && VOLUMES.contains(&self.volume)
            && LINK_MS.contains(&self.link_ms)
            && WINDOW_SIDES.contains(&self.window_width)
            && WINDOW_SIDES.contains(&self.window_height)
            && self.player_name == clean_name(&self.player_name)
    }
}

impl Document for Settings {
    const VERSION: u64 = 2;

    /// Takes the stored settings one at a time, so that a bad one falls back alone.
    fn parse(json: &str) -> Result<Settings, Damage> {
        let stored: Object<String, Value> = from_json(json)?;
        let mut settings = Settings::default();
        let mut accepted = serde_json::to_value(&settings)?;
        for (key, value) in stored {
            let Some(before) = accepted.get(&key).cloned() else { continue };
            let valid = readings_of(value).find_map(|reading| {
                accepted[&key] = reading;
                Settings::deserialize(&accepted).ok().filter(Settings::is_valid)
            });
            match valid {
                Some(valid) => settings = valid,
                None => accepted[&key] = before,
            }
        }
        Ok(settings)
    }
}

/// A value as it stands, and then without the stray spaces and capitals that a person may type.
fn readings_of(value: Value) -> impl Iterator<Item = Value> {
    let tidied = value.as_str().map(|text| [text.trim().to_owned(), text.trim().to_lowercase()]);
    std::iter::once(value).chain(tidied.into_iter().flatten().map(Value::String))
}

fn is_colour(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// The game deletes pictures that it has replaced, so their names must not lead out of its folder.
fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && !name.contains('/')
}

impl From<PathBuf> for StoredPath {
    fn from(path: PathBuf) -> StoredPath {
        path.into_os_string().into_string().map_or_else(|name| StoredPath::Bytes(name.into_vec()), StoredPath::Text)
    }
}

impl LayoutChoice {
    /// A size, a built-in map, or else a file's name.
    pub fn named(name: &str) -> LayoutChoice {
        name.parse().map_or_else(|_| LayoutChoice::OwnMap(StoredPath::Text(name.into())), LayoutChoice::BuiltIn)
    }

    pub fn name(&self) -> String {
        match self {
            LayoutChoice::BuiltIn(layout) => layout.to_string(),
            LayoutChoice::OwnMap(file) => file.to_path().display().to_string(),
        }
    }
}

impl StoredPath {
    pub fn to_path(&self) -> PathBuf {
        match self {
            StoredPath::Text(text) => text.into(),
            StoredPath::Bytes(bytes) => OsString::from_vec(bytes.clone()).into(),
        }
    }
}
