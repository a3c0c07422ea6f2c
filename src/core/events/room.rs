//! What happens in a room, besides the play on its boards.

use crate::net::{Invite, RoomError};
use crate::rules::round::{Exit, Kind, Member};
use crate::rules::tile_game::Attack;

/// An event in a room. A place is a seat as the window counts it, from the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    /// The room has changed. This comes with every other event, and alone when only figures have changed.
    Changed,
    Joined(Member),
    Left(Member),
    /// The host has changed the kind of the next round.
    KindChanged(Kind),
    /// The countdown shows this many seconds to the start, down to 0.
    Countdown(u64),
    /// A round began while another page was on show.
    BeganUnseen,
    Thrown {
        from: usize,
        to: usize,
        is_own: bool,
        victim: Member,
        attack: Attack,
    },
    /// An attack will land on the player in a second.
    Threatened {
        by: Member,
        attack: Attack,
    },
    /// The player is idle, and must make a match within this many seconds.
    IdleWarning(u64),
    Out {
        who: Member,
        is_own: bool,
        exit: Exit,
    },
    Said {
        who: Member,
        is_own: bool,
        phrase: u8,
    },
    Connection {
        is_lost: bool,
    },
    /// The player has asked for the invite, and it is ready to be copied.
    InviteReady(Invite),
    /// This port was taken, so the room listens on another.
    PortTaken(u16),
    Failed(RoomError),
}
