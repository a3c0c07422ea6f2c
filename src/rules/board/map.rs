//! The built-in maps.

use std::fmt;
use std::str::FromStr;

use super::named::serde_as_text;
use super::shape::Shape;

/// A built-in shape of 80 tiles. Deal codes name it, so its cells never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    name: &'static str,
    text: &'static str,
}

/// A name that no built-in map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the maps are {}", Map::ALL.map(Map::name).join(", "))]
pub struct UnknownMap;

macro_rules! embed {
    ($name:literal) => {
        Map { name: $name, text: include_str!(concat!("../../../resources/maps/", $name, ".txt")) }
    };
}

impl Map {
    /// Every map, in the order of the menu.
    pub const ALL: [Self; 10] = [
        embed!("heart"),
        embed!("lantern"),
        embed!("pagoda"),
        embed!("butterfly"),
        embed!("fish"),
        embed!("coin"),
        embed!("teapot"),
        embed!("gate"),
        embed!("boat"),
        embed!("cat"),
    ];

    /// The map with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|map| map.name.eq_ignore_ascii_case(name))
    }

    /// The name in deal codes and stored files.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn shape(self) -> Shape {
        Shape::parse(self.text.as_bytes()).expect("the tests read every built-in map")
    }
}

impl fmt::Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name)
    }
}

impl FromStr for Map {
    type Err = UnknownMap;

    fn from_str(text: &str) -> Result<Self, UnknownMap> {
        Self::named(text.trim()).ok_or(UnknownMap)
    }
}

serde_as_text!(Map);
