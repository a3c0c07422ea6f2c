//! What happens in a room, besides the play at its seats.

use crate::net::Trouble;
use crate::rules::duel::{Exit, Member};
use crate::rules::tile_game::Attack;

/// An event in a Duel's room. Seats are numbered from the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    /// The room has changed. This comes with every other event, and alone when only figures have changed.
    Changed,
    Joined(Member),
    Left(Member),
    /// The countdown shows this many seconds to the start, down to 0.
    Countdown(u64),
    /// A round began while another page was on show.
    BeganUnseen,
    Thrown {
        from: usize,
        to: usize,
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
        seat: usize,
        who: Member,
        exit: Exit,
    },
    Connection {
        is_lost: bool,
    },
    /// This port was taken, so the room listens on another.
    PortTaken(u16),
    Failed(Trouble),
}
