//! Why a room cannot be had, or has been lost.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    #[error("the room code is wrong")]
    WrongCode,
    #[error("too many wrong codes came from this address; try again in a minute")]
    Blocked,
    #[error("the room is full")]
    Full,
    #[error("a round is under way; join when it has ended")]
    Busy,
    #[error("the host and the guest have different versions of the game")]
    OtherVersion,
    #[error("the host has removed this seat")]
    Removed,
    #[error("the connection was lost for too long, and the seat with it")]
    TimedOut,
    #[error("the host did not accept a move of this seat")]
    Foul,
    #[error("the host has closed the room")]
    Closed,

    #[error("the address names no computer that can be found")]
    UnknownHost,
    #[error("no room answers at that address")]
    NoAnswer,
    #[error("what answers at that address does not keep to the protocol")]
    NotARoom,
    #[error("the connection to the host is lost")]
    HostGone,
    #[error("the port is in use")]
    PortInUse,
    #[error("this computer cannot listen on that address and port")]
    CannotListen,
}
