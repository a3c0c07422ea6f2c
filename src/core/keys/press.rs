//! A key as it was pressed: what the layout makes of it, and where it lies.

use super::chord::{Chord, Key, Modifiers};

/// The rows of a US keyboard, each after the XKB code of its first key. X11 and Wayland share these codes.
const US_ROWS: [(u32, &str); 4] =
    [(10, "1234567890-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (51, "\\ZXCVBNM,./")];

#[derive(Clone, Copy, Debug)]
pub struct Press {
    modifiers: Modifiers,
    /// The key in the present layout. It is `None` for a letter of another script, a dead key, or a key that cannot be
    /// bound.
    symbol: Option<Key>,
    /// The character that a US keyboard has in the key's place.
    place: Option<char>,
}

impl Press {
    /// `symbol` is the key's name or character in the present layout.
    pub fn new(modifiers: Modifiers, symbol: &str, xkb_code: u32) -> Press {
        let place = US_ROWS.iter().find_map(|&(first, row)| row.chars().nth(xkb_code.checked_sub(first)? as usize));
        Press { modifiers, symbol: symbol.parse().ok(), place }
    }

    /// Returns the chord that was pressed, if it can be bound at all.
    pub fn chord(self) -> Option<Chord> {
        self.symbol.map(|key| Chord { modifiers: self.modifiers, key }).or(self.chord_by_place())
    }

    /// The Latin key that stands in for one of another script, so that Ctrl+М pastes as Ctrl+V does.
    pub fn stand_in(self) -> Option<char> {
        if self.symbol.is_none() && self.modifiers.ctrl { self.place } else { None }
    }

    pub(super) fn chord_by_place(self) -> Option<Chord> {
        self.place.map(|place| Chord { modifiers: self.modifiers, key: Key::Character(place) })
    }

    /// Whether the key types punctuation. Greek and Hebrew have such a key in the place of Q, and no Q anywhere else.
    pub(super) fn is_punctuation(self) -> bool {
        matches!(self.symbol, Some(Key::Character(symbol)) if !symbol.is_alphanumeric())
    }
}
