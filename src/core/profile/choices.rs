//! The values that settings are made of.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::looks::Cloth;
use super::own_files::read_map;
use super::own_maps::own_map_named;
use crate::events::FileFault;
use crate::rules::board::{Layout, MAX_FACES};
use crate::rules::tile_game::{JOURNEY_LEVELS, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TileSet {
    Characters,
    Mahjong,
    Fruit,
    Sweets,
    Own,
    Kde,
}

/// The files `1.png` to `count.png`, in a folder of the pictures folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTiles {
    pub folder: String,
    pub count: u8,
}

/// The copy of one of KDE's tile sets. It is kept apart from the player's own tiles, so that trying it loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KdeTiles {
    pub id: String,
    pub copy: OwnTiles,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Background {
    Default,
    /// A colour, written as `#rrggbb`.
    Colour(String),
    /// A file in the pictures folder.
    Picture(String),
    Scene(u32),
    Cloth(Cloth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Appearance {
    System,
    Light,
    Dark,
}

/// What the music starts again when it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Repeat {
    List,
    Track,
    Nothing,
}

impl Repeat {
    pub fn next(self) -> Repeat {
        match self {
            Repeat::List => Repeat::Track,
            Repeat::Track => Repeat::Nothing,
            Repeat::Nothing => Repeat::List,
        }
    }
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

impl OwnTiles {
    pub(super) fn is_valid(&self) -> bool {
        is_plain_name(&self.folder) && self.count <= MAX_FACES
    }
}

impl Background {
    pub(super) fn is_valid(&self) -> bool {
        match self {
            Background::Default | Background::Cloth(_) => true,
            Background::Colour(colour) => is_colour(colour),
            Background::Picture(name) => is_plain_name(name),
            Background::Scene(level) => (1..=JOURNEY_LEVELS).contains(level),
        }
    }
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
    /// Reads the name as a size or a built-in map, or else as the name of a file.
    pub fn named(name: &str) -> LayoutChoice {
        name.parse().map_or_else(|_| LayoutChoice::OwnMap(StoredPath::Text(name.into())), LayoutChoice::BuiltIn)
    }

    /// An own map is read from `folder`.
    pub fn source(&self, folder: &Path) -> Result<Source, (PathBuf, FileFault)> {
        let path = match self {
            LayoutChoice::BuiltIn(layout) => return Ok(Source::Layout(*layout)),
            LayoutChoice::OwnMap(file) => own_map_named(folder, &file.to_path()),
        };
        read_map(&path).map(Source::OwnMap).map_err(|fault| (path, fault))
    }

    pub fn name(&self) -> String {
        match self {
            LayoutChoice::BuiltIn(layout) => layout.to_string(),
            LayoutChoice::OwnMap(file) => file.to_path().display().to_string(),
        }
    }
}

impl StoredPath {
    pub(super) fn is_empty(&self) -> bool {
        self.to_path().as_os_str().is_empty()
    }

    pub fn to_path(&self) -> PathBuf {
        match self {
            StoredPath::Text(text) => text.into(),
            StoredPath::Bytes(bytes) => OsString::from_vec(bytes.clone()).into(),
        }
    }
}
