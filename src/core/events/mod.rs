//! The one stream of events. Every command returns its part, and sound, words and the window all follow it.

mod fault;
mod notice;
mod room;

pub use fault::{FileFault, FileKind, MusicFault, Unplayable};
pub use notice::Notice;
pub use room::RoomEvent;

use crate::rules::board::{Cell, Link, Mark, Obstruction, Pair};
use crate::rules::{five_snake, tile_game};

/// The seat of the player at this window. Any other is a rival's.
pub const OWN_SEAT: usize = 0;

pub type Events = Vec<Event>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something happened at the seat with this index in the present game.
    Seat(usize, SeatEvent),
    FiveSnake(five_snake::Event),
    Room(RoomEvent),
    /// A best time has been beaten, or a game heads its top ten.
    NewRecord,
    /// There is a message for the player.
    Notice(Notice),
    Changed(Topic),
}

/// A part of the session's state. The window reads the whole part again, whatever changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The page, the present game, and whether it is stopped or over.
    Navigation,
    Settings,
    Records,
    /// The map in the editor, and the player's own maps.
    Maps,
    /// The list, the track in play, and whether it is paused.
    Music,
    /// The position that a review shows, and what it has found.
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatEvent {
    Played(tile_game::Event),
    /// The board was laid out anew, with nothing to animate.
    Shown,
    /// The board has changed without a move. A replay has jumped, or a shared board was put right because another
    /// player's move came first.
    Rearranged,
    Selected,
    Deselected,
    /// The second tile had another face, and is now the selected one.
    Mismatched,
    /// The second tile was equal but out of reach, and is now the selected one.
    Blocked(Pair, Obstruction),
    /// A stone, or an iced or locked tile, was picked, and nothing changed.
    PickedObstacle(Cell, Mark),
    /// A bomb was taken up, or put away.
    Aimed {
        is_aiming: bool,
    },
    /// The cursor moved, or a face was lit or put out.
    Pointed,
    /// The player has made no move for a while, and is offered a hint.
    Stuck,
    /// The solver has answered.
    Judged,
    /// The clock shows another second.
    Ticked {
        is_urgent: bool,
    },
    /// A combo that was on show has run out of time.
    ComboEnded,
    /// A replay has taken this pair, with a line or else with a bomb.
    Replayed(Pair, Option<Link>),
    /// The last match has lost the puzzle.
    LosingMove,
}

impl From<Notice> for Event {
    fn from(notice: Notice) -> Event {
        Event::Notice(notice)
    }
}

impl From<RoomEvent> for Event {
    fn from(event: RoomEvent) -> Event {
        Event::Room(event)
    }
}
