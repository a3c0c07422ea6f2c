//! The tags that the game has a use for, whatever format they came in.

use super::block::Tags;
use super::replay_gain::ReplayGain;

const LONGEST_TAG: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metadata {
    pub tags: Tags,
    pub album: String,
    pub replay_gain: ReplayGain,
}

impl Metadata {
    /// Adds a tag under its name as a Vorbis comment, in any letter case. The first value for a name is kept.
    pub fn add(&mut self, key: &str, value: &str) {
        let field = match key.to_ascii_lowercase().as_str() {
            "title" => &mut self.tags.title,
            "artist" => &mut self.tags.artist,
            "album" => &mut self.album,
            other => return self.replay_gain.add(other, value),
        };
        if field.is_empty() {
            let line = value.replace(char::is_control, " ");
            // A title that was cut in the middle of a character ends in a replacement character.
            let line = line.trim().trim_end_matches(char::REPLACEMENT_CHARACTER);
            *field = line.chars().take(LONGEST_TAG).collect();
        }
    }

    /// Fills in what is missing from another set of tags.
    pub fn or(mut self, other: Metadata) -> Metadata {
        self.add("title", &other.tags.title);
        self.add("artist", &other.tags.artist);
        self.add("album", &other.album);
        self.replay_gain = self.replay_gain.or(other.replay_gain);
        self
    }
}
