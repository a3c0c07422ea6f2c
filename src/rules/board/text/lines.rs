//! From bytes to the lines that say something.

use encoding_rs::UTF_8;

use super::error::TextFault;
use super::notation::is_separator;

/// The largest board or map file that is read.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(in crate::rules::board) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    fn first_mark(&self) -> Option<char> {
        self.text.chars().find(|&character| !is_separator(character))
    }

    pub fn is_comment(&self) -> bool {
        self.first_mark() == Some('#')
    }

    pub fn has_content(&self) -> bool {
        self.first_mark().is_some() && !self.is_comment()
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and ends every line with `\n`.
///
/// Cells are ASCII, so UTF-16 without the mark only puts NULs between them, and any other encoding can
/// garble only titles and comments, which are not kept.
pub(in crate::rules::board) fn decode(bytes: &[u8]) -> Result<String, TextFault> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextFault::TooLarge);
    }
    let (text, _, _) = UTF_8.decode(bytes);
    Ok(text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n"))
}

pub(in crate::rules::board) fn lines(text: &str) -> Vec<Line<'_>> {
    (1..).zip(text.lines()).filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text }).collect()
}
