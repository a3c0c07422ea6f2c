//! The state of a room behind the window. The other files of this folder each add one job to it.

use super::boards::Boards;
use crate::events::RoomEvent;
use crate::games::context::Context;
use crate::games::environment::fresh_id;
use crate::games::room_input::AccessInput;
use crate::games::seat::Attention;
use crate::net::{FoundRoom, RelayUrl, RoomBrowser, RoomError};
use crate::profile::Settings;
use crate::room::{Invitation, LocalRound, Room, person};
use crate::rules::board::Cell;
use crate::rules::ranking::Unranked;
use crate::rules::round::{Choices, Kind, Lineup, Member, PendingAttack};

pub struct RoomGame {
    pub(super) id: u64,
    /// The mode that the game is listed and stored under. A live room may go on to play the other kind of round.
    pub(super) mode: Kind,
    pub(super) room: Room,
    pub(super) boards: Boards,
    pub(super) attention: Attention,
    /// The player's own lobby, which is stored in place of a room with other people.
    pub(super) lineup_at_home: Option<Lineup>,
    /// Whether the lobby is on show in place of the last round's result.
    pub(super) shows_lobby: bool,
    pub(super) notes: RoundNotes,
    /// The number of Together boards that the player has cleared in a row, in rounds that count.
    pub(super) own_run: u32,
    /// The file of the host's own map.
    pub own_map_name: String,
    /// Why the last room was lost, or could not be had.
    pub error: Option<RoomError>,
    pub question: Option<Question>,
    pub found: Vec<FoundRoom>,
    pub(super) browser: Option<Box<dyn RoomBrowser>>,
    /// Whether the player has asked for the invite, and the relay has not answered yet.
    pub(super) owes_invite: bool,
    /// What the command line has asked for, which waits until the game begins.
    pub(super) first_input: Option<AccessInput>,
}

/// What lasts for one round.
#[derive(Default)]
pub(super) struct RoundNotes {
    /// The seat at which the player aims.
    pub target: Option<usize>,
    /// The second of the round's clock that the player was last told of.
    pub second: Option<u64>,
    /// The selection that the others on a shared board were last told of.
    pub shared_selection: Option<Cell>,
    pub warned_of: Option<PendingAttack>,
    /// Why the round cannot be won for the record. The attempt keeps this between two runs.
    pub forfeit: Option<Unranked>,
}

/// Asks whether relays may be used, before anything is sent to them.
pub struct Question {
    pub kind: QuestionKind,
    pub relays: Vec<RelayUrl>,
    pub are_public: bool,
    /// The room to join if the player agrees. With none, the player's own room is opened.
    pub(super) invitation: Option<Invitation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    Host,
    Join,
    /// An invite names a relay that is neither public nor the player's own.
    UnknownRelay,
}

impl RoomGame {
    pub(super) fn new(id: u64, mode: Kind, room: Room) -> RoomGame {
        RoomGame {
            id,
            mode,
            boards: room.state().local.as_ref().map(Boards::new).unwrap_or_default(),
            own_run: 0,
            room,
            attention: Attention::Away,
            lineup_at_home: None,
            shows_lobby: false,
            notes: RoundNotes::default(),
            own_map_name: String::new(),
            error: None,
            question: None,
            found: Vec::new(),
            browser: None,
            owes_invite: false,
            first_input: None,
        }
    }

    /// With a seed, the deals are known beforehand and set no record.
    pub(super) fn in_lobby(mode: Kind, seed: Option<u64>, context: &mut Context) -> RoomGame {
        match seed {
            Some(seed) => RoomGame::new(fresh_id(), mode, Room::host_seeded(own_lineup(mode, context), seed)),
            None => RoomGame::in_ranked_lobby(mode, context.fresh_seed(), context),
        }
    }

    pub fn in_ranked_lobby(mode: Kind, seed: u64, context: &Context) -> RoomGame {
        RoomGame::new(fresh_id(), mode, Room::host(own_lineup(mode, context), seed))
    }

    /// Begins a round at once, if the line-up makes one.
    pub(super) fn started(mut self) -> RoomGame {
        self.room.set_ready(self.room.state().lineup.can_start());
        self.room.pass(0);
        RoomGame::new(self.id, self.mode, self.room)
    }

    /// The round on show.
    pub(super) fn round_on_show(&self) -> Option<&LocalRound> {
        self.room.state().local.as_ref().filter(|_| !self.shows_lobby)
    }

    /// Leaves the present room for another.
    pub(super) fn move_to(&mut self, room: Room, context: &Context) {
        *self = RoomGame {
            lineup_at_home: room.is_live().then(|| own_lineup(self.mode, context)),
            attention: self.attention,
            browser: self.browser.take(),
            ..RoomGame::new(self.id, self.mode, room)
        };
    }

    /// Goes back to the player's own lobby.
    pub(super) fn go_home(&mut self, context: &mut Context) {
        let room = Room::host(own_lineup(self.mode, context), context.fresh_seed());
        self.move_to(room, context);
    }

    pub(super) fn report(&mut self, error: RoomError, context: &mut Context) {
        self.error = Some(error);
        context.emit(RoomEvent::Failed(error));
    }
}

pub(super) fn own_member(settings: &Settings) -> Member {
    person(&settings.player_name, settings.player_face)
}

pub(super) fn choices_for(mode: Kind, settings: &mut Settings) -> &mut Choices {
    match mode {
        Kind::Duel => &mut settings.duel,
        Kind::Together => &mut settings.together,
    }
}

fn own_lineup(mode: Kind, context: &Context) -> Lineup {
    let mut settings = context.profile.settings.clone();
    Lineup::new(mode, own_member(&settings), choices_for(mode, &mut settings))
}
