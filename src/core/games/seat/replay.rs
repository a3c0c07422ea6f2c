//! Shows the positions of a replay at a seat that is only watched.

use super::Seat;
use crate::events::SeatEvent;
use crate::rules::board::{Board, Pair, Shift};
use crate::rules::tile_game::{Setup, Source, TileGame};

impl Seat {
    /// Makes a seat that shows a position, and takes no input.
    pub fn showing(board: Board, shift: Shift, id: u64) -> Seat {
        Seat { is_watched: true, shows_replay: true, ..Seat::new(game_on(board, shift, id)) }
    }

    /// Takes a pair from the position on show, with its line unless it `is_bombed`.
    pub fn replay_pair(&mut self, pair: Pair, is_bombed: bool) -> SeatEvent {
        let mut board = self.game.board().clone();
        let link = if is_bombed { None } else { board.link(pair) };
        let slides = board.remove(pair, self.game.shift());
        self.pieces.end_motion();
        self.pieces.follow_match(pair, &slides, &board);
        self.game = game_on(board, self.game.shift(), self.game.id());
        SeatEvent::Replayed(pair, link)
    }

    /// Shows any other position of the same board.
    pub fn jump_to(&mut self, board: Board) -> SeatEvent {
        self.pieces.end_motion();
        self.pieces.arrange_as(&board);
        self.game = game_on(board, self.game.shift(), self.game.id());
        SeatEvent::Rearranged
    }
}

fn game_on(board: Board, shift: Shift, id: u64) -> TileGame {
    TileGame::new(Setup::free(Source::OwnBoard(board), shift, 0), id)
}
