//! The tile games that wait while another mode is played.

use std::collections::BTreeMap;

use super::profile::Profile;
use crate::game::{Game, Mode};
use crate::store::{self, Damage};

/// Each autosave is read once, when it is first wanted. After that the game stays here, so changing
/// mode loses nothing even when the disk cannot be written.
#[derive(Default)]
pub(super) struct Shelf(BTreeMap<Mode, Option<Game>>);

impl Shelf {
    pub fn slot(&mut self, mode: Mode, profile: &mut Profile) -> &mut Option<Game> {
        self.0.entry(mode).or_insert_with(|| {
            let of_this_mode = |game: Game| {
                if game.setup().mode == mode { Ok(game) } else { Err(Damage::content("impossible value in `mode`")) }
            };
            profile.reported(store::read_checked(&profile.folders.autosave(mode.name()), of_this_mode))
        })
    }

    pub fn put(&mut self, game: Game) {
        self.0.insert(game.setup().mode, Some(game));
    }

    pub fn forget(&mut self, mode: Mode) {
        self.0.insert(mode, None);
    }
}
