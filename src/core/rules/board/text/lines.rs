//! Decodes a file's bytes and splits them into numbered lines.

use encoding_rs::UTF_8;

use super::error::TextFault;
use super::notation::{is_placeholder, words};
use super::numbers::without_zero_fractions;

/// The largest board or map file that is read.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether the line is a comment or a chat's code fence. A row that starts with a spreadsheet's `#N/A` is neither.
    pub fn is_comment(&self) -> bool {
        let first = words(self.text).next().unwrap_or_default();
        first.starts_with('#') && !is_placeholder(first) || first.starts_with("```")
    }

    pub fn has_content(&self) -> bool {
        words(self.text).next().is_some() && !self.is_comment()
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, ends every line with `\n`, and spells whole numbers plainly.
///
/// Cells are ASCII, so UTF-16 without the mark only puts NULs between them, and any other encoding can
/// garble only titles and comments, which are not read.
pub(in crate::rules::board) fn decode(bytes: &[u8]) -> Result<String, TextFault> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextFault::TooLarge);
    }
    let (text, _, _) = UTF_8.decode(bytes);
    let text: String = text.chars().map(narrow).collect();
    let text = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.lines().map(|line| without_zero_fractions(line) + "\n").collect())
}

/// Converts a full-width character, as a Chinese keyboard types it, to ASCII. Unicode has both in the same order.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}

pub(in crate::rules::board) fn lines(text: &str) -> Vec<Line<'_>> {
    (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text }).collect()
}
