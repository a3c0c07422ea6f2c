//! Keeps each name in a room visible, and unlike the others.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use crate::profile::{clean_name, shorten_name};
use crate::rules::board::{Face, MAX_FACES};
use crate::rules::round::{Lineup, Member, Persona};

/// A name keeps this many characters where a number must follow it.
const LONGEST_NUMBERED_NAME: usize = 21;

/// A member with a name and a face that may have come from the network.
pub fn person(name: &str, face: Face) -> Member {
    Member { name: visible_name(name), face: if face <= MAX_FACES { face } else { 0 }, ..Member::default() }
}

/// Removes what is invisible in a name, or would turn its letters round. A name with nothing left to see is empty.
pub fn visible_name(name: &str) -> String {
    let name = clean_name(&name.replace(|letter| is_invisible(letter) && !is_joiner(letter), ""));
    if outline(&name).is_empty() { String::new() } else { name }
}

/// Whether a reader could take one name for the other.
pub fn looks_like(first: &str, second: &str) -> bool {
    outline(first) == outline(second) || outline(&first.to_lowercase()) == outline(&second.to_lowercase())
}

/// Returns the member's name, with a number after it if another in the room could be taken for it. A name that no
/// number can tell apart becomes empty.
pub(super) fn distinct_name(member: &Member, lineup: &Lineup) -> String {
    // Those who give no name are shown as "Player" and their id.
    let without_number = member.name.trim_end_matches(char::is_numeric);
    if member.name.is_empty() || without_number != member.name && looks_like(without_number, "Player") {
        return String::new();
    }
    let others = lineup.everyone().filter(|other| other.id != member.id).map(|other| other.name.clone());
    let personas = Persona::VARIANTS.iter().map(|persona| format!("{persona:?}"));
    let taken: Vec<String> = others.chain(personas).chain(["You".to_owned()]).collect();
    let stem: String = member.name.graphemes(true).take(LONGEST_NUMBERED_NAME).collect();
    let numbered = (2..100).map(|number| shorten_name(&format!("{stem} {number}")));
    let mut candidates = std::iter::once(member.name.clone()).chain(numbered);
    candidates.find(|name| !taken.iter().any(|other| looks_like(name, other))).unwrap_or_default()
}

/// Whether the room may have made the name that it `shows` of the one that was `given`.
pub(super) fn may_stand_for(shown: &str, given: &str) -> bool {
    let stem: String = given.graphemes(true).take(LONGEST_NUMBERED_NAME).collect();
    let number = shown.strip_prefix(&stem).and_then(|rest| rest.strip_prefix(' '));
    shown == given || number.is_some_and(|number| number.parse::<u8>().is_ok())
}

/// The same text for names that look alike, by Unicode's table of confusable characters.
fn outline(name: &str) -> String {
    let seen: String = name.nfkc().filter(|&letter| !is_invisible(letter) && !letter.is_whitespace()).collect();
    skeleton(&seen).collect()
}

/// Unicode's default ignorable characters, and the blank of Braille.
fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Emoji and several scripts need these invisible characters between their visible ones.
fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}
