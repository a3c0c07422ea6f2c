//! Recognises DTS and AC-3 that pose as PCM, as on surround CDs and in their rips. Played as samples, they are hiss.

/// This many frames hold three of the longest packets.
pub const FRAMES_NEEDED: usize = 20_000;

const AC3_SYNC: u16 = 0x0b77;
const AC3_FRAME_WORDS: std::ops::RangeInclusive<usize> = 64..=2048;

/// The 16 bits that a sample was decoded from.
pub fn word_of(sample: f32) -> u16 {
    ((sample * 32768.0).round() as i16).cast_unsigned()
}

/// ffmpeg's name for the format that these samples hide, if they hide one.
pub fn format_in(samples: impl Iterator<Item = f32>) -> Option<&'static str> {
    format_of_words(&samples.map(word_of).collect::<Vec<_>>())
}

/// Whether these bytes are such a stream, even one that was cut in the middle of a packet.
pub fn is_coded_stream(bytes: &[u8]) -> bool {
    let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    format_of_words(&words).is_some()
}

fn format_of_words(words: &[u16]) -> Option<&'static str> {
    let swapped: Vec<_> = words.iter().map(|word| word.swap_bytes()).collect();
    // Music has any one pattern by chance now and then, but not twice within a second.
    let recurs = |words: &[u16], is_sync: fn(&[u16]) -> bool| words.windows(3).filter(|at| is_sync(at)).count() >= 2;
    if recurs(words, is_spdif_sync) {
        Some("spdif")
    } else if recurs(words, is_dts_sync) || recurs(&swapped, is_dts_sync) {
        Some("dts")
    } else if has_ac3_frames(words) || has_ac3_frames(&swapped) {
        Some("ac3")
    } else {
        None
    }
}

/// IEC 61937 wraps a packet of any codec for a digital output.
fn is_spdif_sync(words: &[u16]) -> bool {
    matches!(words, [0xf872, 0x4e1f, _])
}

/// DTS fills either 14 or 16 bits of each word.
fn is_dts_sync(words: &[u16]) -> bool {
    matches!(words, [0x1fff, 0xe800, 0x07f0..=0x07ff] | [0x7ffe, 0x8001, 0xfc00..=0xffff])
}

/// The sync word of AC-3 is too short to go by, so two frames in a row must pass their checksums.
fn has_ac3_frames(words: &[u16]) -> bool {
    // Real frames have few false sync words in them, while a constant signal could be nothing else.
    const MOST_TRIES: usize = 64;
    let mut starts = (0..words.len()).filter(|&start| words[start] == AC3_SYNC).take(MOST_TRIES);
    starts.any(|start| after_ac3_frame(&words[start..]).and_then(after_ac3_frame).is_some())
}

/// What follows a frame, which ends where its CRC-16 comes to zero and another sync word stands.
fn after_ac3_frame(words: &[u16]) -> Option<&[u16]> {
    let mut crc = 0_u16;
    for (length, &word) in words.iter().enumerate().take(AC3_FRAME_WORDS.end() + 1).skip(1) {
        if crc == 0 && word == AC3_SYNC && AC3_FRAME_WORDS.contains(&length) {
            return Some(&words[length..]);
        }
        crc ^= word;
        for _ in 0..16 {
            crc = if crc & 0x8000 == 0 { crc << 1 } else { crc << 1 ^ 0x8005 };
        }
    }
    None
}
