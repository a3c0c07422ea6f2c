//! What happens in a room, besides the play at its seats.

use crate::net::Trouble;
use crate::rules::duel::{Exit, Member};
use crate::rules::tile_game::Attack;

/// Seats count from the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    /// It comes with every other, and alone when only figures have changed.
    Changed,
    Joined(Member),
    Left(Member),
    /// The seconds to the start, down to 0.
    Counted(u64),
    /// While another page is on show.
    BeganUnseen,
    Thrown {
        from: usize,
        to: usize,
        victim: Member,
        attack: Attack,
    },
    /// It lands on the player in a second.
    Threatened {
        by: Member,
        attack: Attack,
    },
    /// The seconds in which the player must make a match.
    Idling(u64),
    Out {
        seat: usize,
        who: Member,
        exit: Exit,
    },
    Connection {
        is_lost: bool,
    },
    /// The room listens on another port than this one.
    PortTaken(u16),
    Troubled(Trouble),
}
