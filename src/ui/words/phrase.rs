//! Helpers that look up a translation and fill in its placeholders.

use std::fmt::Display;

use crate::ui::convert::int;
use crate::ui::platform::translate_text;

pub(super) fn translate(context: &str, text: &str) -> String {
    translate_text(context, text, -1).into()
}

/// Translates a text with %n. The unused comment is there because lupdate expects the count after one.
pub(super) fn plural(context: &str, text: &str, _comment: &str, count: impl TryInto<i32>) -> String {
    translate_text(context, text, int(count)).into()
}

/// Puts whole sentences one after another, with a space between them in the languages that have one.
pub(super) fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    //: %1 and %2 are whole sentences. Leave out the space if the language has none between sentences.
    let pattern = translate("Sentences", "%1 %2");
    sentences.into_iter().reduce(|text, next| fill(&pattern, &[&text, &next])).unwrap_or_default()
}

/// Puts the values in place of %1, %2 and so on, in one pass, so that a value may itself hold "%2".
pub(super) fn fill(pattern: &str, values: &[&dyn Display]) -> String {
    let mut parts = pattern.split("%");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let value = part.get(..1).and_then(|digit| values.get(digit.parse::<usize>().ok()?.checked_sub(1)?));
        value.map_or_else(|| format!("{text}%{part}"), |value| format!("{text}{value}{}", &part[1..]))
    })
}
