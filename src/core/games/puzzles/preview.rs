//! How the tiles would slide if the pair that the player points at were taken.

use crate::games::seat::Seat;
use crate::rules::board::{Cell, Pair, Slide};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub pair: Pair,
    pub slides: Vec<Slide>,
}

impl Preview {
    /// The pair is the tile in `cell` with the selected one, or else with the only twin that a line joins it to.
    pub fn at(seat: &Seat, cell: Cell) -> Option<Preview> {
        let mut board = seat.game.board().clone();
        let mut pairs = board.removable_pairs();
        pairs.retain(|pair| pair.contains(&cell));
        if let Some(selected) = seat.pointer.selected.filter(|&selected| board.is_removable([selected, cell])) {
            pairs.retain(|pair| pair.contains(&selected));
        }
        let [pair] = pairs[..] else { return None };
        Some(Preview { pair, slides: board.remove(pair, seat.game.shift()) })
    }
}
