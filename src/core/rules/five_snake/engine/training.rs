//! What the `gomoku` benchmark needs in order to measure the engine and fit a new model.

pub use super::model::{Model, SCORE_PER_LOGIT, UNITS};

use super::model::{ByRole, features};
use super::moves::sensible_moves;
use super::noise::Noise;
use super::position::Position;
use super::search::{Analysis, search};
use super::shape::Shape;
use super::table::TranspositionTable;
use super::tactics::{Verdict, verdict, win_by_fours};
use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::Point;

/// The number of features, which is one for each pair of shapes below a five.
pub const FEATURES: usize = Shape::Five as usize * (Shape::Five as usize + 1) / 2;

/// Searches `nodes` positions at full strength for `stone`'s best move; `None` on a full board.
pub fn analyse(board: &Board, stone: Stone, nodes: u64) -> Option<Analysis> {
    search(&mut TranspositionTable::for_nodes(nodes), board, stone, Noise::new(0, 0), nodes, &|| false)
}

/// A position in which nothing is forced, so that the search would consult the model.
pub struct QuietPosition {
    /// Whether the mover faces an open three.
    pub is_threatened: bool,
    pub vacancies: Vec<Vacancy>,
}

/// A vacant point, and its features for both sides.
pub struct Vacancy {
    pub point: Point,
    /// Whether the search would consider playing here.
    pub is_sensible: bool,
    pub features: ByRole<Vec<usize>>,
}

impl QuietPosition {
    /// Describes a board with `mover` to play, or returns `None` if tactics alone settle the move.
    pub fn new(board: &Board, mover: Stone) -> Option<Self> {
        let position = Position::new(board, mover);
        if !matches!(verdict(&position), Verdict::Open) || win_by_fours(&position, None, &mut || true).is_some() {
            return None;
        }
        let sensible = sensible_moves(&position);
        let vacant = Point::all(board.size()).filter(|&point| board.stone_at(point).is_none());
        let vacancies = vacant.map(|point| Vacancy {
            point,
            is_sensible: sensible.contains(point.into()),
            features: [mover, mover.other()]
                .map(|stone| features(position.pattern(point.into(), stone).shapes()).collect()),
        });
        Some(Self { is_threatened: position.is_threatened(), vacancies: vacancies.collect() })
    }
}
