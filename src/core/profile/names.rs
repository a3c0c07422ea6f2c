//! The names that players type: their own, and those of their maps.

use unicode_segmentation::UnicodeSegmentation;

/// In characters as people count them: a letter with its accents, or an emoji, is one.
const LONGEST_NAME: usize = 24;
/// Room for the longest emoji, but not for endless accents.
const MOST_BYTES_A_CHARACTER: usize = 48;

/// One line of text, no longer than the window can show.
pub fn clean_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    shorten_name(&Vec::from_iter(words).join(" ")).trim_end().to_owned()
}

/// It is cut only between characters.
pub fn shorten_name(name: &str) -> String {
    name.graphemes(true).take_while(|character| character.len() <= MOST_BYTES_A_CHARACTER).take(LONGEST_NAME).collect()
}
