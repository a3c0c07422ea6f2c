//! Games between two opponents.

use lianliankan_core::rules::five_snake::{Board, Opponent, Turn, choose_move};

use crate::openings::{mover, play};

pub fn is_finished(board: &Board) -> bool {
    board.is_full() || board.winning_line().is_some()
}

/// Plays to the end, with the node budgets that the game gives to black's and white's level. `None` is a draw.
pub fn winner(mut board: Board, players: [Opponent; 2], seed: u64) -> Option<Opponent> {
    while !is_finished(&board) {
        let stone = mover(&board);
        let opponent = players[stone as usize];
        let turn = Turn { board: board.clone(), stone, opponent, seed: seed << 8 | board.stones().len() as u64 };
        play(&mut board, choose_move(&turn, opponent.node_budget(), &|| false)?);
    }
    board.winning_line().map(|_| players[mover(&board).other() as usize])
}
