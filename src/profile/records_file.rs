//! Reading a file of records.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::storage::{Damage, from_json};

/// Refuses records under a misspelt key, because the next write would drop them.
pub(super) fn read_whole<T: Serialize + DeserializeOwned>(json: &str) -> Result<T, Damage> {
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
