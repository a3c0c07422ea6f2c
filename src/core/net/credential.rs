//! What lets a guest into a room.

use std::fmt;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;

use super::error::RoomError;
use crate::rules::round::PlayerId;

/// The short code of a room on the home network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

/// A secret of 128 random bits.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

/// With this, a guest gets its seat back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatKey {
    pub id: PlayerId,
    pub secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Credential {
    /// A code is only ever proved, and never sent.
    #[serde(skip)]
    Code(Code),
    Invite(Secret),
    Seat(SeatKey),
}

/// All the credentials that a room accepts at present.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credentials {
    pub code: Option<Code>,
    pub invite: Option<Secret>,
    pub seats: Vec<SeatKey>,
}

impl Code {
    pub fn random() -> Code {
        Code(format!("{:06}", rand::random_range(0..1_000_000)))
    }

    /// Reads a code as people type it: in groups, or with the wide digits of an input method.
    pub fn typed(text: &str) -> Code {
        let is_separator = |letter: char| letter.is_whitespace() || "-‐‑–—−ー".contains(letter);
        let code: String = text.nfkc().filter(|&letter| !is_separator(letter)).collect();
        // A script may have chosen a code that is nothing but dashes.
        Code(if code.is_empty() { text.split_whitespace().collect() } else { code })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Secret {
    pub fn random() -> Secret {
        Secret(rand::random())
    }
}

/// The time that a comparison takes must not tell how much of a guess was right.
impl PartialEq for Secret {
    fn eq(&self, other: &Secret) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl Eq for Secret {}

/// A secret never reaches the log.
impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl Credentials {
    pub fn accepts(&self, credential: &Credential) -> bool {
        match credential {
            Credential::Code(code) => self.code.as_ref() == Some(code),
            Credential::Invite(secret) => self.invite == Some(*secret),
            Credential::Seat(key) => self.seats.contains(key),
        }
    }
}

impl Credential {
    /// What a guest is told if the room does not accept this credential.
    pub fn refusal(&self) -> RoomError {
        match self {
            Credential::Code(_) => RoomError::WrongCode,
            Credential::Invite(_) => RoomError::OldInvite,
            Credential::Seat(_) => RoomError::UnknownSeat,
        }
    }
}
