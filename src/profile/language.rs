//! The player's choice of language.

use serde::{Deserialize, Serialize};

/// `system`, or a locale's tag such as `zh_TW`. The first release wrote `english` and `chinese`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(String);

impl Language {
    pub fn of_system() -> Language {
        Language("system".into())
    }

    /// One for each file in resources/translations, which build.rs lists.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        env!("LANGUAGE_TAGS").split(',')
    }

    /// `None` follows the system.
    pub fn tag(&self) -> Option<&'static str> {
        match self.0.as_str() {
            "english" => Some("en"),
            "chinese" => Some("zh_CN"),
            own => Language::tags().find(|tag| tag.eq_ignore_ascii_case(&own.replace('-', "_"))),
        }
    }

    pub(super) fn is_offered(&self) -> bool {
        self.tag().is_some() || *self == Language::of_system()
    }
}
