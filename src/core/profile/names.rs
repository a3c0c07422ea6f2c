//! The names that players type: their own, and those of their maps.

use unicode_segmentation::UnicodeSegmentation;

/// The limit on a name, in characters as people count them: a letter with its accents, or an emoji, is one.
const LONGEST_NAME: usize = 24;
/// The limit on one character leaves room for the longest emoji, but not for endless accents.
const MOST_BYTES_A_CHARACTER: usize = 48;

/// Turns a name into one line of text, no longer than the window can show.
pub fn clean_name(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
    shorten_name(&words.join(" ")).trim_end().to_owned()
}

/// Cuts a name to the longest that is allowed, and only between characters.
pub fn shorten_name(name: &str) -> String {
    name.graphemes(true).take_while(|character| character.len() <= MOST_BYTES_A_CHARACTER).take(LONGEST_NAME).collect()
}
