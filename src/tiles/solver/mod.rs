//! Whether a board can still be cleared.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::cell::Pair;
use super::shift::Shift;

/// What a search found out about a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// These moves clear it.
    Winnable(Vec<Pair>),
    /// It is proved that no moves clear it.
    Lost,
    /// The search was stopped first.
    Unknown,
}

/// Searches until it has a proof, has visited `max_nodes` positions, or `should_stop` says so.
pub fn solve(board: &Board, shift: Shift, max_nodes: u64, should_stop: &dyn Fn() -> bool) -> Verdict {
    let mut nodes = 0;
    let mut is_spent = || {
        nodes += 1;
        nodes > max_nodes || should_stop()
    };
    search(board, shift, &mut HashSet::new(), &mut is_spent)
}

fn search(
    board: &Board,
    shift: Shift,
    lost: &mut HashSet<Vec<Vec<u8>>>,
    is_spent: &mut dyn FnMut() -> bool,
) -> Verdict {
    if board.is_cleared() {
        return Verdict::Winnable(Vec::new());
    }
    if lost.contains(&board.to_rows()) {
        return Verdict::Lost;
    }
    if is_spent() {
        return Verdict::Unknown;
    }
    for pair in board.removable_pairs() {
        let mut next = board.clone();
        next.play(pair, shift, |_, _| {});
        match search(&next, shift, lost, is_spent) {
            Verdict::Winnable(mut moves) => {
                moves.insert(0, pair);
                return Verdict::Winnable(moves);
            }
            Verdict::Lost => {}
            Verdict::Unknown => return Verdict::Unknown,
        }
    }
    if lost.len() < 40_000 {
        lost.insert(board.to_rows());
    }
    Verdict::Lost
}
