//! How games and records are checked as they are read.

use serde_json::Value;

use super::damage::Damage;
use super::file::{Document, from_json};
use crate::game::Game;
use crate::records::{HallOfFame, Progress};

impl Document for HallOfFame {
    fn parse(json: &str) -> Result<Self, Damage> {
        read_whole(json).map(HallOfFame::tidied)
    }
}

impl Document for Progress {
    fn parse(json: &str) -> Result<Self, Damage> {
        read_whole(json)
    }
}

impl Document for Game {
    const INDENTED: bool = false;

    fn parse(json: &str) -> Result<Self, Damage> {
        from_json::<Self>(json)?.validated().map_err(Damage::content)
    }
}

/// Refuses records under a misspelt key, because the next write would drop them.
fn read_whole<T: Document>(json: &str) -> Result<T, Damage> {
    let document = from_json(json)?;
    match unread_key(&from_json(json)?, &serde_json::to_value(&document)?) {
        Some(key) => Err(Damage::content(format!("unknown key `{key}`"))),
        None => Ok(document),
    }
}

/// An unknown key that holds data where a known one is missing. Any other is only somebody's note.
fn unread_key<'a>(stored: &'a Value, read: &Value) -> Option<&'a str> {
    let (stored, read) = (stored.as_object()?, read.as_object()?);
    let lacks_a_key = read.keys().any(|key| !stored.contains_key(key));
    stored.iter().find_map(|(key, value)| match read.get(key) {
        Some(part) => unread_key(value, part),
        None => (lacks_a_key && (value.is_object() || value.is_array())).then_some(key.as_str()),
    })
}
