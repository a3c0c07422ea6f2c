//! The player's keys. No key ever does two things.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use strum::VariantArray;

use super::action::Action;
use super::chord::{Chord, Key};
use super::press::Press;

/// The key of each action. A keymap is stored as an object with every action's name, and `""` for no key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(BTreeMap<Action, Chord>);

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap(Action::VARIANTS.iter().filter_map(|&action| Some((action, action.default_key()?))).collect())
    }
}

impl Keymap {
    pub fn key_of(&self, action: Action) -> Option<Chord> {
        self.0.get(&action).copied()
    }

    pub fn action_of(&self, press: Press) -> Option<Action> {
        let [by_name, by_place] = [press.chord(), press.chord_by_place()].map(|chord| self.holder_of(chord?));
        // W, A, S and D were chosen for where they lie, and every other key for its name.
        let steers_by_place = |&action: &Action| action.steers() && self.key_of(action) == action.default_key();
        (by_name.filter(|action| !steers_by_place(action)))
            .or(by_place.filter(|action| steers_by_place(action) || press.is_punctuation()))
            .or(by_name)
    }

    /// Qt's name for the key that a digit of the keypad is without NumLock, unless the player has bound that digit.
    pub fn keypad_stand_in(&self, press: Press) -> Option<&'static str> {
        let chord = press.chord().filter(|&chord| self.holder_of(chord).is_none())?;
        match chord.key {
            Key::Character('1') => Some("End"),
            Key::Character('2') => Some("Down"),
            Key::Character('3') => Some("PgDown"),
            Key::Character('4') => Some("Left"),
            Key::Character('6') => Some("Right"),
            Key::Character('7') => Some("Home"),
            Key::Character('8') => Some("Up"),
            Key::Character('9') => Some("PgUp"),
            _ => None,
        }
    }

    pub fn is_fixed(chord: Chord) -> bool {
        fixed_holder_of(chord).is_some()
    }

    /// Binds the key to the action, and unbinds it from any other. Does nothing if the key is fixed.
    pub fn assign(&mut self, action: Action, chord: Chord) {
        if !Keymap::is_fixed(chord) {
            self.0.retain(|_, own| *own != chord);
            self.0.insert(action, chord);
        }
    }

    pub fn clear(&mut self, action: Action) {
        self.0.remove(&action);
    }

    /// Whether this keymap has the binding that a stored entry asks for.
    pub fn heeds(&self, entry: (&String, &Value)) -> bool {
        parse_entry(entry).is_some_and(|(action, chord)| self.key_of(action) == chord)
    }

    fn holder_of(&self, chord: Chord) -> Option<Action> {
        self.0.iter().find(|&(_, &own)| own == chord).map(|(&action, _)| action).or_else(|| fixed_holder_of(chord))
    }

    fn assign_if_free(&mut self, action: Action, chord: Option<Chord>) {
        if let Some(chord) = chord.filter(|&chord| self.key_of(action).is_none() && self.holder_of(chord).is_none()) {
            self.0.insert(action, chord);
        }
    }
}

fn fixed_holder_of(chord: Chord) -> Option<Action> {
    Action::VARIANTS.iter().copied().find(|action| action.fixed_keys().any(|own| own == chord))
}

impl Serialize for Keymap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |action| self.key_of(action).map(|chord| chord.to_string()).unwrap_or_default();
        serializer.collect_map(Action::VARIANTS.iter().map(|&action| (action.to_string(), text(action))))
    }
}

impl<'de> Deserialize<'de> for Keymap {
    /// An action whose entry is missing, wrong or taken gets its default, if that is free. No other action is affected.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Keymap, D::Error> {
        let stored = BTreeMap::<String, Value>::deserialize(deserializer)?;
        let mut bindings: Vec<(Action, Option<Chord>)> = stored.iter().filter_map(parse_entry).collect();
        // If two entries name one key, the key stays with the action whose default it is.
        bindings.sort_by_key(|&(action, chord)| (chord != action.default_key(), action));

        let mut keymap = Keymap(BTreeMap::new());
        for &(action, chord) in &bindings {
            keymap.assign_if_free(action, chord);
        }
        for &action in Action::VARIANTS.iter().filter(|&&action| !bindings.contains(&(action, None))) {
            keymap.assign_if_free(action, action.default_key());
        }
        Ok(keymap)
    }
}

fn parse_entry((name, key): (&String, &Value)) -> Option<(Action, Option<Chord>)> {
    let text = key.as_str()?.trim();
    Some((name.trim().parse().ok()?, if text.is_empty() { None } else { Some(text.parse().ok()?) }))
}
