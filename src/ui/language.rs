//! Puts the window into the player's language. Everything specific to a language is in its `.ts` file.

use std::cell::Cell;

use cxx_qt_lib::QString;

use super::convert::{path_text, strings};
use super::{platform, words};
use lianliankan_core::events::Notice;
use lianliankan_core::profile::Language;
use lianliankan_core::storage::Folders;

/// The language of the sources.
const ENGLISH: &str = "en";

thread_local! {
    /// The setting that was last applied, if any. An inner `None` means the system's language.
    static APPLIED_SETTING: Cell<Option<Option<&'static str>>> = const { Cell::new(None) };
    static CURRENT_TAG: Cell<&'static str> = const { Cell::new(ENGLISH) };
}

/// Switches to a language. If the system has no font for it, switches to English and returns a notice.
///
/// A file such as `de.qm` in the player's folder of translations comes before the built-in translation.
pub fn apply(language: &Language, folders: &Folders) -> Option<Notice> {
    if APPLIED_SETTING.get() == Some(language.tag()) {
        return None;
    }
    let wanted = language.tag().or_else(of_system).unwrap_or(ENGLISH);
    let usable = if wanted == ENGLISH || own_name(wanted).is_some() { wanted } else { ENGLISH };
    APPLIED_SETTING.set(Some(language.tag()));
    CURRENT_TAG.set(usable);
    let own_file = folders.translations().join(format!("{usable}.qm"));
    platform::use_translation(usable, &words::fallback_font(usable), &path_text(&own_file));
    if usable == wanted { None } else { Some(Notice::NoFont(platform::english_name(wanted).into())) }
}

pub fn current_tag() -> &'static str {
    CURRENT_TAG.get()
}

/// Returns a language's own name, so that its speakers can find it, or its English name if no font can draw that.
pub fn name(tag: &str) -> QString {
    own_name(tag).unwrap_or_else(|| format!("{} ({tag})", platform::english_name(tag)).into())
}

fn own_name(tag: &str) -> Option<QString> {
    Some(words::language_name(tag)).filter(platform::can_draw_text)
}

fn of_system() -> Option<&'static str> {
    Language::tags().nth(platform::system_language(&strings(Language::tags())).try_into().ok()?)
}
