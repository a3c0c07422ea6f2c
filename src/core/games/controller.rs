//! What the session knows of a game, whatever its kind.

use std::any::Any;

use serde_json::Value;

use super::context::Context;
use super::review_input::ReviewInput;
use super::room_input::RoomInput;
use super::seat::{Attention, Seat, SeatInput};
use crate::profile::{Entry, Played};
use crate::rules::five_snake;
use crate::rules::ranking::{AttemptState, HelpCost, Unranked};
use crate::storage::{Contents, Damage, Place};

/// While a clock runs, the game is stored at least this often.
pub const AUTOSAVE_MS: u64 = 4000;

pub type Game = Box<dyn Controller>;

/// One game. It emits its events through the context, and says how far it has moved from its autosave.
pub trait Controller: Any {
    fn mode(&self) -> &'static str;

    /// The game's id, which stays the same through Save and Load.
    fn id(&self) -> u64;

    fn status(&self, context: &Context) -> GameStatus;

    fn pause_policy(&self) -> PausePolicy;

    fn can_pause(&self) -> bool {
        true
    }

    /// Whether other people are in the game. A live game keeps running whichever page is on show.
    fn is_live(&self) -> bool {
        false
    }

    /// The time until the running game next changes by itself, or `None` if it never will.
    fn ms_until_next_change(&self) -> Option<u64>;

    /// Tells the game whether the player can see and play it. This is called after every command, so the game can also
    /// start its searches here and follow the settings.
    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change;

    /// Moves the clocks on if the game runs, and collects what its workers have finished.
    fn pass(&mut self, ms: u64, context: &mut Context) -> Change;

    fn play(&mut self, input: Input, context: &mut Context) -> Change;

    /// The contents of the game's file, with its `id` among the keys, or `None` for a game that is never stored.
    fn contents(&self) -> Option<Contents>;

    /// The game as the rule of records sees it. It has no attempt while there is no board, as in a lobby.
    fn attempt(&self, _context: &Context) -> Option<AttemptState> {
        None
    }

    /// What the player would lose by taking help now.
    fn cost_of_help(&self, context: &Context) -> HelpCost {
        self.attempt(context).map(|attempt| attempt.cost_of_next_help()).unwrap_or_default()
    }

    /// Marks the game as unranked, so that its attempt gives this reason from now on.
    fn forfeit(&mut self, _reason: Unranked) {}

    /// Counts time for which the board could be seen while the program stood still, or which its autosave lacks.
    fn count_missed_time(&mut self, _ms: u64, _context: &mut Context) -> Change {
        Change::None
    }

    /// The game's row for the hall of fame, if the mode has a top ten.
    fn entry(&self) -> Option<Entry> {
        None
    }

    /// What the game adds to its mode's statistics.
    fn played(&self) -> Option<Played> {
        None
    }

    /// The game's boards of tiles, with the player's own first.
    fn seats(&self) -> &[Seat] {
        &[]
    }

    /// Whether Save can store the game now.
    fn can_save(&self) -> bool {
        false
    }

    /// Runs once, when the game takes the place of its mode's last game.
    fn begin(&mut self, _context: &mut Context) {}

    /// Runs once, if the player ends the game for another or quits a round with other people.
    fn give_up(&self, _context: &mut Context) {}

    /// Whether `other` is this game after the same moves, so that replacing one with the other loses nothing.
    fn is_as_far_as(&self, _other: &dyn Controller) -> bool {
        false
    }

    /// Whether choosing the mode should start another game, because the date or a setting has changed.
    fn is_outdated(&self, _context: &Context) -> bool {
        false
    }

    /// The game that New starts after this one, if that is not the mode's usual game.
    fn successor(&self, _context: &mut Context) -> Option<Game> {
        None
    }
}

impl dyn Controller {
    pub fn of_kind<Kind: Controller>(&self) -> Option<&Kind> {
        (self as &dyn Any).downcast_ref()
    }
}

/// A mode that the player can choose. Each mode has one game at a time.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// The name on the command line, in the settings and of the autosave.
    pub name: &'static str,
    /// Whether choosing the mode shows its options first.
    pub has_start_page: bool,
    /// Whether the program's next start goes back to this mode, if it was played last.
    pub is_resumed: bool,
    pub start: fn(DefaultStart, &mut Context) -> Game,
    /// The version of the mode's file format.
    pub version: u64,
    pub parse: fn(Mode, Value, &mut Vec<Place>) -> Result<Game, Damage>,
}

impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        self.name == other.name
    }
}

/// A request for a new game.
pub trait Start {
    /// Makes the game. It must have no effect until it [begins](Controller::begin), because the player may yet keep the
    /// old one.
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game>;

    /// Whether the request is to play the board on show again from its start.
    fn is_restart(&self) -> bool {
        false
    }
}

/// A request for a new game with the options in the player's settings.
#[derive(Clone, Copy)]
pub struct DefaultStart {
    pub mode: Mode,
    /// A seed that the player gave, which makes the game known beforehand and so unranked.
    pub seed: Option<u64>,
}

impl Start for DefaultStart {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        Some((self.mode.start)(*self, context))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Seat(usize, SeatInput),
    FiveSnake(five_snake::Command),
    Room(RoomInput),
    Review(ReviewInput),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Untouched,
    /// Replacing the game would throw away something that the player did.
    InProgress,
    Over,
}

/// When a game pauses by itself. The variants are ordered by how much an interruption would cost the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PausePolicy {
    /// Nothing has begun, so the game opens without a pause.
    Unstarted,
    /// The game opens paused, but keeps running when another window becomes active.
    Leisurely,
    /// The clock counts down or sets a record, so the game also pauses when another window becomes active.
    Timed,
    /// The game pauses at any interruption, and goes on only when the player is ready.
    Steered,
}

/// How much a game has changed, which decides how soon it is autosaved.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    /// A small change, such as time on the clock, is stored within a few seconds.
    Minor,
    /// A change that matters is stored at once.
    Major,
    /// The player has moved. The game is stored at once, and may take the autosave from another copy's game.
    Move,
}
