//! The ways into a review, and the way from it into a game.

use std::path::PathBuf;

use super::controller::{NAME, Review};
use crate::events::OWN_SEAT;
use crate::games::context::Context;
use crate::games::controller::{Controller, Game, Mode, Start};
use crate::games::tiles::TileStart;
use crate::profile::PastRecord;
use crate::rules::tile_game::{Outcome, PastBoard, Setup, Source, TileGame};
use crate::storage::{self, Damage, Document, Problem};

pub const MODE: Mode = Mode {
    name: NAME,
    has_start_page: false,
    is_resumed: false,
    // A review always comes from a board, so its usual game has no moves.
    start: |_, _| Box::new(Review::new(TileGame::new(Setup::classic(None, 0), 0).as_past_board(), false)),
    version: 1,
    parse: |_, _, _| Err(Damage::Foreign),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The review goes to where the board was lost.
    Review,
    /// The review plays from the start.
    Replay,
}

#[derive(Clone, Debug)]
pub enum ReviewStart {
    /// Looks back over the player's board in the game on show.
    OnShow(Purpose),
    /// Opens the file of a past board or of a best time.
    File(PathBuf, Purpose),
}

/// A request to play the review's position as a game that sets no record.
pub struct PlayFromHere;

impl Start for ReviewStart {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        let (board, purpose) = match self {
            ReviewStart::OnShow(purpose) => (on_show?.seats().get(OWN_SEAT)?.board_to_review()?, purpose),
            ReviewStart::File(path, purpose) => (read_board(path.clone(), context)?, purpose),
        };
        Some(Box::new(Review::new(board, *purpose == Purpose::Replay)))
    }
}

fn read_board(path: PathBuf, context: &mut Context) -> Option<PastBoard> {
    let parse = |stored| {
        let past = PastRecord::parse(stored, &mut Vec::new())?;
        Ok((past.id, past.board()?))
    };
    match storage::inspect(&path, PastRecord::VERSION, parse) {
        Ok((game, board)) => {
            // A game that was given up can come back through Load, and must not rank once its solution has been shown.
            if board.summary.outcome != Outcome::Won {
                let level = board.summary.level;
                context.profile.change_progress(move |progress| progress.seen.note_studied(game, level));
            }
            Some(board)
        }
        Err(fault) => {
            context.report(vec![Problem { path, fault }]);
            None
        }
    }
}

impl Start for PlayFromHere {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        let review = on_show?.of_kind::<Review>().filter(|review| review.can_play_from_here())?;
        let setup =
            Setup::free(Source::OwnBoard(review.board().clone()), review.timeline().shift, context.fresh_seed());
        TileStart::Setup(setup).game(None, context)
    }
}
