//! Runs the solver while the player thinks, so that a hint is ready before it is asked for.

use std::time::Duration;

use crate::games::search::Search;
use crate::rules::board::{Board, Verdict, solve};
use crate::rules::tile_game::{Outlook, Phase, TileGame};
use crate::waker::Waker;

/// The longest that a hint waits for the solver.
const SHORT_SEARCH: Duration = Duration::from_millis(100);
/// A board that the short search left open gets this time too, for "Can I Still Win?" and Rewind.
const LONG_SEARCH: Duration = Duration::from_millis(1500);

/// The solver's work on one position. The next position gets a new one.
#[derive(Default)]
pub(super) struct BackgroundSolver {
    search: Option<Search<(Board, Verdict)>>,
    has_searched_long: bool,
    /// The player has asked for a hint, and the solver has not answered yet.
    pub owes_hint: bool,
}

impl BackgroundSolver {
    pub fn start_if_needed(&mut self, game: &TileGame, wake: &Waker) {
        if self.search.is_some() || game.phase() != Phase::Playing {
            return;
        }
        let limit = match game.outlook() {
            None => SHORT_SEARCH,
            Some(Outlook::Unsure) if !self.has_searched_long && game.setup().mode.is_single_board() => LONG_SEARCH,
            Some(_) => return,
        };
        self.has_searched_long = limit == LONG_SEARCH;
        let board = game.board().clone();
        let shift = game.shift();
        self.search = Some(Search::start(limit, wake, move |should_stop| {
            let verdict = solve(&board, shift, u64::MAX, should_stop);
            (board, verdict)
        }));
    }

    pub fn take_answer(&mut self) -> Option<(Board, Verdict)> {
        let answer = self.search.as_ref()?.answer()?;
        self.search = None;
        Some(answer)
    }
}
