//! What the session knows of a game, whatever its kind.

use std::any::Any;

use serde_json::Value;

use super::context::Context;
use super::seat::{Attention, Seat, SeatInput};
use crate::profile::{Entry, Played};
use crate::room::Invitation;
use crate::rules::duel::Edit;
use crate::rules::five_snake;
use crate::rules::ranking::{AttemptState, Unranked};
use crate::storage::{Contents, Damage, Place};

/// While a clock runs, the game is stored at least this often.
pub const AUTOSAVE_MS: u64 = 4000;

pub type Game = Box<dyn Controller>;

/// One game. It emits its events through the context, and says how far it has moved from its autosave.
pub trait Controller: Any {
    fn mode(&self) -> &'static str;

    /// It stays the same through Save and Load.
    fn id(&self) -> u64;

    fn standing(&self, context: &Context) -> Standing;

    fn pace(&self) -> Pace;

    fn can_pause(&self) -> bool {
        true
    }

    /// Whether other people are in it. It then runs on whatever is on show.
    fn is_live(&self) -> bool {
        false
    }

    /// How long nothing will happen by itself while the game runs. `None` is for ever.
    fn ms_until_next_change(&self) -> Option<u64>;

    /// Called after every command, so the game can also start its searches here and follow the settings.
    fn attend(&mut self, attention: Attention, context: &mut Context) -> Change;

    /// Moves the clocks on if the game runs, and collects what its workers have finished.
    fn pass(&mut self, ms: u64, context: &mut Context) -> Change;

    fn play(&mut self, input: Input, context: &mut Context) -> Change;

    /// What its file holds, with its `id` among the keys. `None` is never stored.
    fn contents(&self) -> Option<Contents>;

    /// The game as the rule of records sees it. It has no attempt while there is no board, as in a lobby.
    fn attempt(&self, _context: &Context) -> Option<AttemptState> {
        None
    }

    /// Keeps a verdict of that rule, so that its attempt gives this reason from now on.
    fn forfeit(&mut self, _reason: Unranked) {}

    /// Counts time for which the board could be seen while the program stood still, or which its autosave lacks.
    fn count_missed_time(&mut self, _ms: u64, _context: &mut Context) -> Change {
        Change::None
    }

    /// Its row for the hall of fame, if the mode has a top ten.
    fn entry(&self) -> Option<Entry> {
        None
    }

    /// What it adds to its mode's statistics.
    fn played(&self) -> Option<Played> {
        None
    }

    /// Its boards of tiles, the player's first.
    fn seats(&self) -> &[Seat] {
        &[]
    }

    /// Whether Save takes it.
    fn can_save(&self) -> bool {
        false
    }

    /// Called once, as it takes the place of its mode's last game.
    fn begin(&mut self, _context: &mut Context) {}

    /// Called once, if the player ends it for another or quits a round with other people.
    fn give_up(&self, _context: &mut Context) {}

    /// Whether `other` is this game after the same moves, so that going from one to the other loses none.
    fn is_as_far_as(&self, _other: &dyn Controller) -> bool {
        false
    }

    /// Whether choosing its mode should start another, because the date or a setting has moved on.
    fn is_outdated(&self, _context: &Context) -> bool {
        false
    }

    /// What New starts, if that is not the mode's usual game.
    fn successor(&self, _context: &mut Context) -> Option<Game> {
        None
    }
}

impl dyn Controller {
    pub fn of_kind<Kind: Controller>(&self) -> Option<&Kind> {
        (self as &dyn Any).downcast_ref()
    }
}

/// One thing that there is to play. It has one game at a time.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// On the command line, in the settings, and for its autosave.
    pub name: &'static str,
    /// Whether choosing it shows its options first.
    pub has_start_page: bool,
    pub start: fn(Usual, &mut Context) -> Game,
    /// Of its stored file.
    pub version: u64,
    pub parse: fn(Mode, Value, &mut Vec<Place>) -> Result<Game, Damage>,
}

impl PartialEq for Mode {
    fn eq(&self, other: &Mode) -> bool {
        self.name == other.name
    }
}

/// A wish for a new game.
pub trait Start {
    /// The game has had no effect until it [begins](Controller::begin), because the player may yet keep the old one.
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game>;

    /// Whether it is the board on show, from its start.
    fn is_restart(&self) -> bool {
        false
    }
}

/// A new game as the player's settings have it.
#[derive(Clone, Copy)]
pub struct Usual {
    pub mode: Mode,
    /// It makes the game known beforehand.
    pub seed: Option<u64>,
}

impl Start for Usual {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        Some((self.mode.start)(*self, context))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Seat(usize, SeatInput),
    FiveSnake(five_snake::Command),
    Duel(DuelInput),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelInput {
    Ready(bool),
    Edit(Edit),
    /// At the seat in this place, or with none at the next opponent.
    Aim(Option<usize>),
    ShowLobby,
    Host,
    /// For rooms on the network, or no longer.
    Look(bool),
    Join(Invitation),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untouched,
    /// Replacing it would throw something away.
    InProgress,
    Over,
}

/// How much an interruption would cost the player, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pace {
    /// Nothing has begun, so it opens without a pause.
    Unstarted,
    Leisurely,
    /// Its clock counts down or sets a record, so it pauses when another window takes over.
    Timed,
    /// It pauses at any interruption, and goes on only when the player is ready.
    Steered,
}

#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    /// Such as time on the clock. It is stored within a few seconds.
    Slight,
    /// It is stored at once.
    Great,
    /// The player has moved, which also makes this its mode's game played last.
    Move,
}
