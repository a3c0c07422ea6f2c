//! A short number that stands for a board or a map in stored files.

use super::random::Random;

/// Hashes the bytes, with the same result in every release. The result has 53 bits, so that any JSON tool keeps it
/// exact.
pub fn digest(start: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(start, |digest, byte| Random::new(digest ^ u64::from(byte)).next_u64()) >> 11
}
