//! What the player can ask of a room.

use crate::net::Invite;
use crate::rules::board::Face;
use crate::rules::round::Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomInput {
    Ready(bool),
    /// Takes a seat for the next round, or gives it up to watch.
    Sit(bool),
    Edit(Edit),
    /// Chooses a size, a built-in map or a file of the player's own by its name. An empty name chooses none.
    ChooseMap(String),
    Rename(String),
    ChooseFace(Face),
    Say(u8),
    /// Aims attacks at the seat in this place, or with `None` at the next opponent. A watcher follows that seat.
    Aim(Option<usize>),
    ShowLobby,
    Leave,
    Access(AccessInput),
}

/// Opening a room to others, and joining theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccessInput {
    OpenToHomeNetwork,
    /// Opens the room to the internet if it is not open yet, and asks for its invite.
    InviteFriends,
    RenewCode,
    /// Starts or stops looking for rooms on the home network.
    Browse(bool),
    JoinByCode {
        address: String,
        code: String,
    },
    /// Joins by the invite that is somewhere in this text.
    JoinByText(String),
    /// Joins by the invite that the command line has given.
    JoinByInvite(Invite),
    Rejoin,
    /// Answers the question whether a relay may be used.
    Answer(bool),
    /// The relay in the settings has changed.
    RelayChanged,
}
