//! A key with its modifiers, and its text, such as `Ctrl+Shift+Z`.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, ParseError};

/// Letters beyond this one are not Latin, and such a key is identified by its place on the keyboard instead.
const LAST_LATIN: char = '\u{24F}';
const LAST_FUNCTION_KEY: u8 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub(super) modifiers: Modifiers,
    pub(super) key: Key,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub meta: bool,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// A character, in upper case.
    Character(char),
    Function(u8),
    Named(Name),
}

/// The keys that have names. Tab is left out because it always moves the focus. The second spellings are Qt's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Name {
    Space,
    #[strum(to_string = "Enter", serialize = "Return")]
    Enter,
    #[strum(to_string = "Esc", serialize = "Escape")]
    Esc,
    Backspace,
    #[strum(to_string = "Insert", serialize = "Ins")]
    Insert,
    #[strum(to_string = "Delete", serialize = "Del")]
    Delete,
    Home,
    End,
    #[strum(to_string = "PageUp", serialize = "PgUp")]
    PageUp,
    #[strum(to_string = "PageDown", serialize = "PgDown")]
    PageDown,
    Up,
    Left,
    Down,
    Right,
    Menu,
    Pause,
}

impl Modifiers {
    fn by_name(&mut self) -> [(&'static str, &mut bool); 4] {
        [("Meta", &mut self.meta), ("Ctrl", &mut self.ctrl), ("Alt", &mut self.alt), ("Shift", &mut self.shift)]
    }
}

impl FromStr for Key {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Key, ParseError> {
        if let Ok(character @ '!'..=LAST_LATIN) = text.parse::<char>()
            && !character.is_control()
        {
            // The capital of ß is two letters.
            return Ok(Key::Character(text.to_uppercase().parse().unwrap_or(character)));
        }
        match text.strip_prefix(['F', 'f']).map(str::parse) {
            Some(Ok(number @ 1..=LAST_FUNCTION_KEY)) => Ok(Key::Function(number)),
            _ => text.parse().map(Key::Named),
        }
    }
}

impl FromStr for Chord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Chord, ParseError> {
        let mut modifiers = Modifiers::default();
        let mut rest = text.trim();
        // The key itself may be a plus.
        while rest != "+"
            && let Some((word, after)) = rest.split_once('+')
        {
            let named = modifiers.by_name().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
            let (_, is_held) = named.ok_or(ParseError::VariantNotFound)?;
            *is_held = true;
            rest = after.trim();
        }
        Ok(Chord { modifiers, key: rest.parse()? })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut modifiers = self.modifiers;
        for (name, _) in modifiers.by_name().into_iter().filter(|(_, held)| **held) {
            write!(out, "{name}+")?;
        }
        match self.key {
            Key::Character(character) => write!(out, "{character}"),
            Key::Function(number) => write!(out, "F{number}"),
            Key::Named(name) => write!(out, "{name}"),
        }
    }
}
