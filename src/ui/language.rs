//! Puts the window into the player's language. All that is particular to one stands in its `.ts` file.

use std::cell::Cell;

use cxx_qt_lib::QString;

use super::convert::strings;
use super::{platform, words};
use lianliankan_core::events::Notice;
use lianliankan_core::profile::Language;

/// The language of the sources.
const ENGLISH: &str = "en";

thread_local! {
    /// The last one asked for, and the one that is spoken.
    static TAGS: Cell<(Option<Option<&'static str>>, &'static str)> = const { Cell::new((None, ENGLISH)) };
}

/// A language that the system has no font for gives way to English, with a notice.
pub fn speak(language: &Language) -> Option<Notice> {
    if TAGS.get().0 == Some(language.tag()) {
        return None;
    }
    let wanted = language.tag().or_else(of_system).unwrap_or(ENGLISH);
    let spoken = if wanted == ENGLISH || own_name(wanted).is_some() { wanted } else { ENGLISH };
    TAGS.set((Some(language.tag()), spoken));
    platform::use_translation(spoken, &words::fallback_font(spoken));
    (spoken != wanted).then(|| Notice::NoFont(platform::english_name(wanted).into()))
}

pub fn spoken() -> &'static str {
    TAGS.get().1
}

/// Each language goes by its own name, so that its speakers can find it.
pub fn name(tag: &str) -> QString {
    own_name(tag).unwrap_or_else(|| format!("{} ({tag})", platform::english_name(tag)).into())
}

fn own_name(tag: &str) -> Option<QString> {
    Some(words::language_name(tag)).filter(platform::can_draw_text)
}

fn of_system() -> Option<&'static str> {
    Language::tags().nth(platform::system_language(&strings(Language::tags())).try_into().ok()?)
}
