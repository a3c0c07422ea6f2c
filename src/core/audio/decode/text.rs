//! Text whose encoding is not known, as in old tags, playlists and CUE sheets.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads bytes in UTF-8, in UTF-16 with a byte-order mark, or in a legacy code page.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    // The end is left open, because a field of fixed width may stop in the middle of a character.
    detector.feed(bytes, false);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    text.into_owned()
}
