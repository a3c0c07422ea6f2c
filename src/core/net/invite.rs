//! An invite: one word with no letter case, which leads to a room over the internet.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use url::Url;

use super::credential::Secret;
use super::error::RoomError;

/// The word starts with this. Base 32 has no digit 1, so the rest of the word cannot hold it again.
const PREFIX: &str = "LLK1";
const LONGEST_URL: usize = 200;
/// Besides the relay's URL, the word holds that URL's length, the key, the secret and a checksum.
const FIXED_BYTES: usize = 1 + 32 + 16 + 4;
/// No more of a pasted text than this many characters is searched.
const LONGEST_TEXT: usize = 20_000;

/// The public key that a host has made for one room.
pub type HostKey = [u8; 32];

/// The HTTP or HTTPS address of a relay.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RelayUrl(Url);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a URL such as https://relay.example.org, of at most {LONGEST_URL} characters and with no password")]
pub struct RelayUrlError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub host: HostKey,
    pub relay: RelayUrl,
    pub secret: Secret,
}

impl RelayUrl {
    pub fn url(&self) -> &Url {
        &self.0
    }
}

impl FromStr for RelayUrl {
    type Err = RelayUrlError;

    fn from_str(text: &str) -> Result<RelayUrl, RelayUrlError> {
        let url = Url::parse(text).map_err(|_| RelayUrlError)?;
        // A user's name in front of the host could make a strange relay look like a known one.
        let has_user = !url.username().is_empty() || url.password().is_some();
        if !["http", "https"].contains(&url.scheme()) || has_user || url.as_str().len() > LONGEST_URL {
            return Err(RelayUrlError);
        }
        Ok(RelayUrl(url))
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = RelayUrlError;

    fn try_from(text: String) -> Result<RelayUrl, RelayUrlError> {
        text.parse()
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = self.relay.0.as_str().as_bytes();
        let mut bytes = [&[url.len() as u8], url, &self.host, &self.secret.0].concat();
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        formatter.write_str(&format!("{PREFIX}{}", BASE32_NOPAD.encode(&bytes)).to_ascii_lowercase())
    }
}

impl Invite {
    /// Finds the invite in whatever a chat has put around it. Of several, the last whole one is the newest.
    pub fn find_in(text: &str) -> Result<Invite, RoomError> {
        let text = text.chars().take(LONGEST_TEXT).nfkc().collect::<String>().to_ascii_uppercase();
        let found: Vec<_> = text.split(PREFIX).skip(1).map(read_after_prefix).collect();
        let best = found.iter().rfind(|invite| invite.is_ok()).or(found.last());
        best.cloned().unwrap_or(Err(RoomError::NoInvite))
    }
}

fn read_after_prefix(text: &str) -> Result<Invite, RoomError> {
    // A chat or a mail may break the word with new lines, hyphens and quotation marks.
    let letters: Vec<u8> = text.bytes().filter(u8::is_ascii_alphanumeric).collect();
    let start = letters.get(..8).ok_or(RoomError::InviteCutShort)?;
    let url_length = usize::from(BASE32_NOPAD.decode(start).map_err(|_| RoomError::InviteChanged)?[0]);
    let length = BASE32_NOPAD.encode_len(FIXED_BYTES + url_length);
    let unbroken_length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let error = if unbroken_length < length { RoomError::InviteCutShort } else { RoomError::InviteChanged };
    let bytes = letters.get(..length).and_then(|word| BASE32_NOPAD.decode(word).ok());
    bytes.as_deref().and_then(read_bytes).ok_or(error)
}

fn read_bytes(bytes: &[u8]) -> Option<Invite> {
    let (rest, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(rest) != u32::from_be_bytes(*checksum) {
        return None;
    }
    let (rest, secret) = rest.split_last_chunk()?;
    let (rest, host) = rest.split_last_chunk()?;
    let relay = str::from_utf8(rest.get(1..)?).ok()?.parse().ok()?;
    Some(Invite { host: *host, relay, secret: Secret(*secret) })
}
