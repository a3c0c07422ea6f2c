//! The built-in maps.

use std::fmt;
use std::str::FromStr;

use super::mark::Mark;
use super::named::serde_as_text;
use super::shape::Shape;
use super::sketch::Sketch;

/// A built-in shape. Deal codes name it, so its cells never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    name: &'static str,
    text: &'static str,
}

/// A name that no built-in map has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`lianliankan maps` lists the maps")]
pub struct UnknownMap;

macro_rules! embed {
    ($($name:ident)*) => {
        [$(Map {
            name: stringify!($name),
            text: include_str!(concat!("../../../../resources/maps/", stringify!($name), ".txt")),
        }),*]
    };
}

impl Map {
    pub const ALL: [Self; 67] = embed! {
        heart lantern pagoda butterfly fish coin teapot gate boat cat moon mushroom key bell duck umbrella domino
        ladybird crab goblet icecream cactus chevrons cloud crown cup diamond hourglass house owl pinwheel rabbit
        star tree tulip zigzag snowflake plane dice snowman penguin apple whale turtle mountain lozenges car robot
        spiral camera bridge camel temple window checks panda target cake elephant train chessboard dinosaur rocket
        submarine greatwall castle lattice
    };

    /// The map with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|map| map.name.eq_ignore_ascii_case(name))
    }

    /// The name in deal codes and stored files.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn sketch(self) -> Sketch {
        let rows: Vec<String> = self.text.lines().map(String::from).collect();
        Sketch::try_from(rows).expect("the tests read every built-in map")
    }

    pub fn shape(self) -> Shape {
        Shape::unchecked(&self.sketch())
    }

    pub fn has(self, mark: Mark) -> bool {
        self.text.contains(mark.letter())
    }

    pub fn tile_count(self) -> usize {
        self.text.chars().filter_map(Mark::of_letter).filter(|mark| mark.is_tile()).count()
    }
}

impl fmt::Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Map {
    type Err = UnknownMap;

    fn from_str(text: &str) -> Result<Self, UnknownMap> {
        Self::named(text.trim()).ok_or(UnknownMap)
    }
}

serde_as_text!(Map);
