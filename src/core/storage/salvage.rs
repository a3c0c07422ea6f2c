//! Makes the most of JSON that a person has edited, and names what it cannot use.

use std::mem;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::damage::{Damage, Place};

/// Every key that the game writes is in lower case. One that would then stand twice stays as it is.
pub(super) fn tidy_keys(value: &mut Value) {
    match value {
        Value::Object(object) => {
            let tidy = |key: &str| key.trim().to_lowercase();
            for key in Vec::from_iter(object.keys().filter(|key| tidy(key) != **key).cloned()) {
                if !object.contains_key(&tidy(&key)) {
                    let part = object.remove(&key).unwrap_or_default();
                    object.insert(tidy(&key), part);
                }
            }
            object.values_mut().for_each(tidy_keys);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy_keys),
        _ => {}
    }
}

/// For a type in which any key or row may be missing. It loses only those that are wrong or unknown.
pub fn salvage<T: Serialize + DeserializeOwned>(mut stored: Value, lost: &mut Vec<Place>) -> Result<T, Damage> {
    prune(&mut stored, &Place::default(), &|whole| serde_json::from_value::<T>(whole).is_ok(), lost);
    let document = T::deserialize(&stored).map_err(|_| Damage::Foreign)?;
    name_unread(&stored, &json!(document), &Place::default(), lost);
    Ok(document)
}

/// Says whether `value` can stay. `fits` tries a value in its place, with nothing else in the file.
fn prune(value: &mut Value, place: &Place, fits: &dyn Fn(Value) -> bool, lost: &mut Vec<Place>) -> bool {
    match value {
        _ if fits(value.clone()) => {}
        Value::Object(object) if fits(json!({})) => {
            object.retain(|key, part| prune(part, &place.within(key), &|inner| fits(json!({key: inner})), lost));
        }
        Value::Array(items) if fits(json!([])) => {
            for (index, mut item) in mem::take(items).into_iter().enumerate() {
                let place = row(place, index, &item);
                if prune(&mut item, &place, &|inner| fits(json!([inner])), lost) {
                    items.push(item);
                }
            }
        }
        _ => {
            lost.push(place.clone());
            return false;
        }
    }
    true
}

/// Whatever `read` lacks would go with the next write.
fn name_unread(stored: &Value, read: &Value, place: &Place, lost: &mut Vec<Place>) {
    match (stored, read) {
        (Value::Object(stored), Value::Object(read)) => {
            for (key, part) in stored {
                match read.get(key) {
                    Some(read) => name_unread(part, read, &place.within(key), lost),
                    None => lost.push(place.within(key)),
                }
            }
        }
        (Value::Array(stored), Value::Array(read)) => {
            for (index, (item, read)) in stored.iter().zip(read).enumerate() {
                name_unread(item, read, &row(place, index, item), lost);
            }
        }
        _ => {}
    }
}

fn row(list: &Place, index: usize, item: &Value) -> Place {
    match item.get("name").unwrap_or(item).as_str().filter(|name| !name.is_empty()) {
        Some(name) => list.within(&format!("{} ({name})", index + 1)),
        None => list.within(&(index + 1).to_string()),
    }
}

/// For a type that needs its keys. The one at fault is found by trying each in a `sound` value of the type.
pub fn decode<T: DeserializeOwned, Sample: Serialize>(
    stored: &Value,
    sound: impl FnOnce() -> Sample,
) -> Result<T, Damage> {
    T::deserialize(stored).map_err(|_| {
        let Value::Object(sound) = json!(sound()) else { return Damage::Foreign };
        let is_at_fault = |key: &&String| {
            let mut trial = sound.clone();
            trial.remove(*key);
            trial.extend(stored.get(key).map(|value| ((*key).clone(), value.clone())));
            T::deserialize(Value::Object(trial)).is_err()
        };
        sound.keys().find(is_at_fault).map_or(Damage::Foreign, |key| Damage::Value(key.clone()))
    })
}
