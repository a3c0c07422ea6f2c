//! A cleared level's moves, made again one at a time.

use std::iter::Peekable;
use std::vec;

use super::pieces::Pieces;
use crate::rules::board::{Board, Link, Shift};
use crate::rules::tile_game::{Move, TileGame};

pub(super) struct Replay {
    board: Board,
    shift: Shift,
    moves: Peekable<vec::IntoIter<Move>>,
}

impl Replay {
    pub fn start(game: &TileGame, pieces: &mut Pieces) -> Replay {
        let moves = Vec::from_iter(game.moves().cloned()).into_iter().peekable();
        let mut replay = Replay { board: game.dealt().clone(), shift: game.shift(), moves };
        replay.shuffle();
        *pieces = Pieces::new(&replay.board);
        replay
    }

    /// Shows the next match with the shuffle after it, and returns its line.
    pub fn step(&mut self, pieces: &mut Pieces) -> Option<Link> {
        let pair = self.moves.next()?.pair()?;
        let link = self.board.link(pair)?;
        pieces.come_to_rest();
        let slides = self.board.remove(pair, self.shift);
        pieces.follow(pair, &slides, &self.board);
        self.shuffle();
        pieces.arrange_as(&self.board);
        Some(link)
    }

    fn shuffle(&mut self) {
        if let Some(shuffle) = self.moves.next_if(|next| next.pair().is_none()) {
            shuffle.make(&mut self.board, self.shift);
        }
    }
}
