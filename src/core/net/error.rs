//! Why a room cannot be opened or joined, or has been lost.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum RoomError {
    #[error("the room code is wrong")]
    WrongCode,
    #[error("too many wrong codes came from this address; try again in a minute")]
    Blocked,
    #[error("the room has had too many wrong codes; ask the host for a new one")]
    CodeLocked,
    #[error("the invite is no longer valid; ask the host for a new one")]
    OldInvite,
    #[error("the room no longer knows this seat")]
    UnknownSeat,
    #[error("another copy of the game is using this seat")]
    SeatInUse,
    #[error("the room is full")]
    Full,
    #[error("the host and the guest have different versions of the game; upgrade the older one")]
    OtherVersion,
    #[error("the host has removed this seat")]
    Removed,
    #[error("the host did not accept a move of this seat")]
    Foul,

    #[error("the text holds no invite")]
    NoInvite,
    #[error("the invite is cut short; copy all of it")]
    InviteCutShort,
    #[error("the invite has been changed; copy it again")]
    InviteChanged,
    #[error("the address names no computer that can be found")]
    UnknownHost,
    #[error("no room answers at that address")]
    NoAnswer,
    #[error("the relay answers, but the room does not; it may have been closed")]
    HostOffline,
    #[error("no relay answers; use the home network, or a relay of your own")]
    NoRelay,
    #[error("what answers at that address does not keep to the protocol")]
    NotARoom,
    #[error("the connection to the host is lost")]
    HostGone,
    #[error("the port is in use")]
    PortInUse,
    #[error("this computer cannot listen on that address and port")]
    CannotListen,

    /// This also stands for any reason that only a later release knows.
    #[error("the host has closed the room")]
    #[serde(other)]
    Closed,
}
