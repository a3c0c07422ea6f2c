//! From bytes to the lines that say something.

use encoding_rs::UTF_8;

use super::notation::is_separator;

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and ends every line with `\n`.
///
/// Cells are ASCII, so UTF-16 without the mark only puts NULs between them, and any other encoding can
/// garble only titles and comments, which are not kept.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = UTF_8.decode(bytes);
    text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that are neither blank nor comments, each with its number.
pub(super) fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| {
        let first_mark = line.chars().find(|&character| !is_separator(character));
        first_mark.is_some_and(|mark| mark != '#')
    })
}
