//! The player's choice of language.

use serde::{Deserialize, Serialize};

/// `system`, or a locale's tag such as `zh_TW`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Language(String);

impl From<String> for Language {
    /// Version 1 of the settings named its two languages in words.
    fn from(name: String) -> Language {
        match name.as_str() {
            "english" => Language("en".into()),
            "chinese" => Language("zh_CN".into()),
            _ => Language(name),
        }
    }
}

impl Language {
    pub fn of_system() -> Language {
        Language("system".into())
    }

    /// Returns a tag for each file in resources/translations, as build.rs lists them.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        env!("LANGUAGE_TAGS").split(',')
    }

    /// Returns the locale's tag, or `None` to follow the system.
    pub fn tag(&self) -> Option<&'static str> {
        Language::tags().find(|tag| tag.eq_ignore_ascii_case(&self.0.replace('-', "_")))
    }

    pub(super) fn is_offered(&self) -> bool {
        self.tag().is_some() || *self == Language::of_system()
    }
}
