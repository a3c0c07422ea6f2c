//! Tells the profile when a board is seen, and takes the rank from a game whose clock has missed some of that.

use crate::games::controller::{AUTOSAVE_MS, Change};
use crate::games::seat::Seat;
use crate::profile::{Profile, Sighting};
use crate::rules::tile_game::Phase;

#[derive(Default)]
pub(super) struct Witness {
    /// Whether the game had its rank when last noted. `None` while its tiles are out of view.
    in_view: Option<bool>,
}

impl Witness {
    pub fn is_in_view(&self) -> bool {
        self.in_view.is_some()
    }

    pub fn watch(&mut self, seat: &mut Seat, profile: &mut Profile) -> Change {
        let is_in_view = seat.is_on_show() && !seat.is_hidden() && seat.game.phase() == Phase::Playing;
        let (game, seen, mut change) = (&mut seat.game, &profile.progress.seen, Change::None);
        if is_in_view && game.sets_record() {
            let was_cut_off = self.in_view.is_none() && seen.is_open(game);
            // After a kill the autosave may be this far behind. A Save may be any way behind.
            if was_cut_off {
                game.count_unclocked(AUTOSAVE_MS);
                change = Change::Great;
            }
            if !seen.admit(game) || was_cut_off && game.was_loaded() {
                game.mark_known();
                change = Change::Great;
            }
        }
        if std::mem::replace(&mut self.in_view, is_in_view.then_some(game.sets_record())) != self.in_view {
            let sighting = Sighting::of(game, is_in_view);
            profile.change_progress(move |progress| progress.seen.note(sighting));
        }
        change
    }
}
