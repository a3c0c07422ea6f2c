//! From bytes to the lines that say something.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::notation::is_separator;

/// Decodes UTF-8 or UTF-16, and ends every line with `\n`.
///
/// Cells are ASCII, so a legacy encoding can garble only titles and comments, which are not kept.
pub(super) fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrules the guess.
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// In UTF-16, every ASCII character has a zero byte, and its side gives the byte order.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let (units, _) = bytes.as_chunks();
    let little = units.iter().filter(|unit| matches!(unit, [1..=0x7f, 0])).count();
    let big = units.iter().filter(|unit| matches!(unit, [0, 1..=0x7f])).count();
    if little.max(big) <= units.len() / 8 {
        UTF_8
    } else if little > big {
        UTF_16LE
    } else {
        UTF_16BE
    }
}

/// The lines that are neither blank nor comments, each with its number.
pub(super) fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| {
        let first_mark = line.chars().find(|&character| !is_separator(character));
        first_mark.is_some_and(|mark| mark != '#')
    })
}
