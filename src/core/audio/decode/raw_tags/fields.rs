//! The fields of one tag, which share a code page.

use crate::audio::decode::metadata::Metadata;
use crate::audio::decode::replay_gain::ReplayGain;
use crate::audio::decode::text::decode_text;

/// More of a field than this is never shown.
pub const MAX_BYTES: usize = 1024;
const TEXT_KEYS: [&str; 3] = ["album", "artist", "title"];

#[derive(Default)]
pub struct Fields {
    /// The fields that need no code page: numbers, and text that is marked as Unicode.
    pub decoded: Metadata,
    /// ID3's own gains, which count only where there are no ReplayGain fields.
    pub volume_adjustments: ReplayGain,
    texts: Vec<Text>,
}

struct Text {
    key: &'static str,
    bytes: Vec<u8>,
    /// Whether the text was cut to fit, perhaps in the middle of a character.
    is_cut: bool,
}

impl Fields {
    /// Takes in a field under its name as a Vorbis comment. The value ends at its first zero byte.
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.add_of_width(key, value, MAX_BYTES);
    }

    pub fn add_of_width(&mut self, key: &[u8], value: &[u8], width: usize) {
        let bytes: Vec<_> = value.iter().copied().take(width).take_while(|&byte| byte != 0).collect();
        let Some(key) = TEXT_KEYS.into_iter().find(|known| key.eq_ignore_ascii_case(known.as_bytes())) else {
            return self.decoded.add(&String::from_utf8_lossy(key), &String::from_utf8_lossy(&bytes));
        };
        let bytes = bytes.trim_ascii_end().to_vec();
        if !bytes.is_empty() && self.texts.iter().all(|text| text.key != key) {
            self.texts.push(Text { key, is_cut: bytes.len() == width, bytes });
        }
    }

    /// Decodes the texts together, because one short title says little about its code page.
    pub fn decode(mut self) -> Metadata {
        // Half a character is no error at the very end, so a text that was cut goes last in its batch.
        self.texts.sort_by_key(|text| text.is_cut);
        for batch in self.texts.split_inclusive(|text| text.is_cut) {
            let mut joined = Vec::new();
            for text in batch {
                joined.extend(&text.bytes);
                if !text.is_cut {
                    joined.push(0);
                }
            }
            for (text, value) in batch.iter().zip(decode_text(&joined).split('\0')) {
                self.decoded.add(text.key, value);
            }
        }
        self.decoded.replay_gain = self.decoded.replay_gain.or(self.volume_adjustments);
        self.decoded
    }
}
