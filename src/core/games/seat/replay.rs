//! Makes the moves of a cleared board's record again, one at a time.

use std::collections::VecDeque;

use super::pieces::Pieces;
use crate::rules::board::{Board, Link, Shift};
use crate::rules::tile_game::{Move, TileGame};

pub(super) const STEP_MS: u64 = 500;

pub(super) struct Replay {
    board: Board,
    shift: Shift,
    moves_left: VecDeque<Move>,
}

impl Replay {
    pub fn start(game: &TileGame, pieces: &mut Pieces) -> Replay {
        let mut replay =
            Replay { board: game.dealt().clone(), shift: game.shift(), moves_left: game.moves().cloned().collect() };
        replay.shuffle_if_next();
        *pieces = Pieces::new(&replay.board);
        replay
    }

    /// Shows the next match with the shuffle after it, and returns its line.
    pub fn step(&mut self, pieces: &mut Pieces) -> Option<Link> {
        let pair = self.moves_left.pop_front()?.pair()?;
        let link = self.board.link(pair)?;
        pieces.end_motion();
        let slides = self.board.remove(pair, self.shift);
        pieces.follow_match(pair, &slides, &self.board);
        self.shuffle_if_next();
        pieces.arrange_as(&self.board);
        Some(link)
    }

    fn shuffle_if_next(&mut self) {
        if let Some(Move::Shuffle(shuffled)) = self.moves_left.front() {
            self.board.clone_from(shuffled);
            self.moves_left.pop_front();
        }
    }
}
