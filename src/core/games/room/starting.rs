//! Every way to come by a room.

use serde_json::Value;

use super::document::StoredRoom;
use super::game::RoomGame;
use super::record::mode_name;
use crate::games::context::Context;
use crate::games::controller::{Controller, Game, Mode, Start};
use crate::games::room_input::AccessInput;
use crate::rules::round::Kind;
use crate::storage::{Damage, Document, Place};

/// Choosing either mode shows its lobby.
pub const DUEL: Mode = Mode {
    name: mode_name(Kind::Duel),
    has_start_page: false,
    is_resumed: true,
    start: |usual, context| Box::new(RoomGame::in_lobby(Kind::Duel, usual.seed, context)),
    version: StoredRoom::VERSION,
    parse,
};

pub const TOGETHER: Mode = Mode {
    name: mode_name(Kind::Together),
    start: |usual, context| Box::new(RoomGame::in_lobby(Kind::Together, usual.seed, context)),
    ..DUEL
};

fn parse(mode: Mode, stored: Value, lost: &mut Vec<Place>) -> Result<Game, Damage> {
    let stored = StoredRoom::parse(stored, lost)?;
    match stored.room() {
        Ok(room) if mode_name(stored.mode) == mode.name => {
            Ok(Box::new(RoomGame { own_run: stored.own_run, ..RoomGame::new(stored.id, stored.mode, room) }))
        }
        _ => Err(Damage::Foreign),
    }
}

/// A start that goes past the lobby.
pub enum RoomStart {
    /// A round with the computer players that were chosen last.
    Round {
        kind: Kind,
        seed: Option<u64>,
    },
    Join(Kind, AccessInput),
}

impl Start for RoomStart {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        Some(Box::new(match self {
            RoomStart::Round { kind, seed } => RoomGame::in_lobby(*kind, *seed, context).started(),
            RoomStart::Join(kind, input) => {
                RoomGame { first_input: Some(input.clone()), ..RoomGame::in_lobby(*kind, None, context) }
            }
        }))
    }
}
