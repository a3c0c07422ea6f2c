//! The solver at the player's side, so that a hint is ready before it is asked for.

use std::time::Duration;

use crate::games::search::Search;
use crate::rules::board::{Board, Verdict, solve};
use crate::rules::tile_game::{Outlook, Phase, TileGame};
use crate::waker::Waker;

/// The longest that a hint waits for the solver.
const QUICK_LOOK: Duration = Duration::from_millis(100);
/// A board that the quick look left open gets this too, for the lamp and Rewind.
const LONG_LOOK: Duration = Duration::from_millis(1500);

/// It works on one position. The next one gets a new adviser.
#[derive(Default)]
pub(super) struct Adviser {
    search: Option<Search<(Board, Verdict)>>,
    has_looked_long: bool,
    /// The player has asked for a hint, and the solver has not answered yet.
    pub owes_hint: bool,
}

impl Adviser {
    pub fn think_ahead(&mut self, game: &TileGame, wake: &Waker) {
        let limit = match game.outlook() {
            _ if self.search.is_some() || game.phase() != Phase::Playing => return,
            None => QUICK_LOOK,
            Some(Outlook::Unsure) if !self.has_looked_long && game.setup().mode.is_single_board() => LONG_LOOK,
            Some(_) => return,
        };
        self.has_looked_long = limit == LONG_LOOK;
        let (board, shift) = (game.board().clone(), game.shift());
        self.search = Some(Search::start(limit, wake, move |should_stop| {
            let verdict = solve(&board, shift, u64::MAX, should_stop);
            (board, verdict)
        }));
    }

    pub fn take_answer(&mut self) -> Option<(Board, Verdict)> {
        self.search.as_ref()?.answer().inspect(|_| self.search = None)
    }
}
