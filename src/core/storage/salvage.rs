//! Makes the most of JSON that a person has edited, and names what it cannot use.

use std::mem;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::damage::{Damage, Place};

/// Trims keys and puts them in lower case, as the game writes them. A key that would then clash stays as it is.
pub(super) fn tidy_keys(value: &mut Value) {
    match value {
        Value::Object(object) => {
            let tidy = |key: &str| key.trim().to_lowercase();
            let untidy: Vec<String> = object.keys().filter(|key| tidy(key) != **key).cloned().collect();
            for key in untidy {
                if !object.contains_key(&tidy(&key)) {
                    let part = object.remove(&key).unwrap_or_default();
                    object.insert(tidy(&key), part);
                }
            }
            for part in object.values_mut() {
                tidy_keys(part);
            }
        }
        Value::Array(items) => {
            for item in items {
                tidy_keys(item);
            }
        }
        _ => {}
    }
}

/// Deserialises a type in which any key or row may be missing. Only wrong or unknown ones go, and `lost` lists them.
pub fn salvage<T: Serialize + DeserializeOwned>(mut stored: Value, lost: &mut Vec<Place>) -> Result<T, Damage> {
    prune(&mut stored, &Place::default(), &|whole| serde_json::from_value::<T>(whole).is_ok(), lost);
    let document = T::deserialize(&stored).map_err(|_| Damage::Foreign)?;
    list_unread_keys(&stored, &json!(document), &Place::default(), lost);
    Ok(document)
}

/// Removes the parts of `value` that do not deserialise, and returns whether the rest can stay. `fits` tries a value
/// in this place of an otherwise empty file.
fn prune(value: &mut Value, place: &Place, fits: &dyn Fn(Value) -> bool, lost: &mut Vec<Place>) -> bool {
    match value {
        _ if fits(value.clone()) => {}
        Value::Object(object) if fits(json!({})) => {
            object.retain(|key, part| prune(part, &place.within(key), &|inner| fits(json!({key: inner})), lost));
        }
        Value::Array(items) if fits(json!([])) => {
            for (index, mut item) in mem::take(items).into_iter().enumerate() {
                let place = place_of_row(place, index, &item);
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

/// Adds to `lost` the keys that `stored` has and `read` lacks, because the next write would drop them.
fn list_unread_keys(stored: &Value, read: &Value, place: &Place, lost: &mut Vec<Place>) {
    match (stored, read) {
        (Value::Object(stored), Value::Object(read)) => {
            for (key, part) in stored {
                match read.get(key) {
                    Some(read) => list_unread_keys(part, read, &place.within(key), lost),
                    None => lost.push(place.within(key)),
                }
            }
        }
        (Value::Array(stored), Value::Array(read)) => {
            for (index, (item, read)) in stored.iter().zip(read).enumerate() {
                list_unread_keys(item, read, &place_of_row(place, index, item), lost);
            }
        }
        _ => {}
    }
}

fn place_of_row(list: &Place, index: usize, item: &Value) -> Place {
    match item.get("name").unwrap_or(item).as_str().filter(|name| !name.is_empty()) {
        Some(name) => list.within(&format!("{} ({name})", index + 1)),
        None => list.within(&(index + 1).to_string()),
    }
}

/// Deserialises a type that needs all its keys. On failure, finds the key at fault by trying each stored value in a
/// valid `sample` of the type.
pub fn decode<T: DeserializeOwned, Sample: Serialize>(
    stored: &Value,
    sample: impl FnOnce() -> Sample,
) -> Result<T, Damage> {
    T::deserialize(stored).map_err(|_| {
        let Value::Object(sample) = json!(sample()) else { return Damage::Foreign };
        let is_at_fault = |key: &&String| {
            let mut trial = sample.clone();
            trial.remove(*key);
            if let Some(value) = stored.get(key) {
                trial.insert((*key).clone(), value.clone());
            }
            T::deserialize(Value::Object(trial)).is_err()
        };
        sample.keys().find(is_at_fault).map_or(Damage::Foreign, |key| Damage::Value(key.clone()))
    })
}
