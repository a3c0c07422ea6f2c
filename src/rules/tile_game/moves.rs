//! The moves: all that ever changes a dealt board.

use serde::{Deserialize, Serialize};

use crate::rules::board::{Board, Pair, Shift, Slide};

/// It holds whatever chance decided, so it does the same in a file, a replay or a later release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Match(Pair),
    Bomb(Pair),
    Shuffle(Box<Board>),
    /// What an attack left. A race is stored as its log, so no file holds this.
    #[serde(skip)]
    Blow(Box<Board>),
}

impl Move {
    /// Lists the tiles that slid. A move that is not legal on `board` leaves it as it is, and gives `None`.
    pub fn make(&self, board: &mut Board, shift: Shift) -> Option<Vec<Slide>> {
        match self {
            Move::Match(pair) => board.is_removable(*pair).then(|| board.remove(*pair, shift)),
            Move::Bomb(pair) => board.are_twins(*pair).then(|| board.remove(*pair, shift)),
            Move::Shuffle(shuffled) => {
                let fits = shuffled.size() == board.size() && shuffled.tile_count() == board.tile_count();
                fits.then(|| board.clone_from(shuffled)).map(|()| Vec::new())
            }
            Move::Blow(struck) => {
                board.clone_from(struck);
                Some(Vec::new())
            }
        }
    }

    pub fn pair(&self) -> Option<Pair> {
        match self {
            Move::Match(pair) | Move::Bomb(pair) => Some(*pair),
            Move::Shuffle(_) | Move::Blow(_) => None,
        }
    }
}
