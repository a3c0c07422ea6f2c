//! Every way to come by a duel.

use super::controller::Duel;
use super::document::StoredDuel;
use super::record::NAME;
use crate::games::context::Context;
use crate::games::controller::{Controller, Game, Mode, Start};
use crate::room::Invitation;
use crate::storage::{Damage, Document};

/// Choosing it shows the lobby.
pub const MODE: Mode = Mode {
    name: NAME,
    has_start_page: false,
    is_resumed: true,
    start: |usual, context| Box::new(Duel::in_lobby(usual.seed, context)),
    version: StoredDuel::VERSION,
    parse: |_, stored, lost| {
        let stored = StoredDuel::parse(stored, lost)?;
        Ok(Box::new(Duel::new(stored.id, stored.room().ok_or(Damage::Foreign)?)))
    },
};

/// Past the lobby.
pub enum DuelStart {
    /// Against the rivals that were chosen last.
    Race {
        seed: Option<u64>,
    },
    Join(Invitation),
}

impl Start for DuelStart {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        Some(Box::new(match self {
            DuelStart::Race { seed } => Duel::in_lobby(*seed, context).racing(),
            DuelStart::Join(invitation) => Duel::in_lobby(None, context).invited(invitation.clone()),
        }))
    }
}
