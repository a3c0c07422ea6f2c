//! What the `gomoku` benchmark needs in order to measure the engine and fit a new model.

pub use super::model::{Model, SCORE_PER_LOGIT, UNITS};

use super::blur::Blur;
use super::model::{ByRole, features};
use super::moves::sensible;
use super::position::Position;
use super::search::{Analysis, search};
use super::shape::Shape;
use super::table::Memory;
use super::tactics::{Verdict, verdict, win_by_fours};
use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::Point;

/// One for each pair of shapes below a five.
pub const FEATURES: usize = Shape::Five as usize * (Shape::Five as usize + 1) / 2;

/// Searches `nodes` positions at full strength for `stone`'s best move; `None` on a full board.
pub fn analyse(board: &Board, stone: Stone, nodes: u64) -> Option<Analysis> {
    search(&mut Memory::for_nodes(nodes), board, stone, Blur::new(0, 0), nodes, &|| false)
}

/// A position in which nothing is forced, so that the search would consult the model.
pub struct Lesson {
    /// Whether the mover faces an open three.
    pub is_threatened: bool,
    pub vacancies: Vec<Vacancy>,
}

pub struct Vacancy {
    pub point: Point,
    /// Whether the search would consider playing here.
    pub is_sensible: bool,
    pub features: ByRole<Vec<usize>>,
}

impl Lesson {
    /// The lesson of a board with `mover` to play, unless tactics alone settle the move.
    pub fn new(board: &Board, mover: Stone) -> Option<Self> {
        let position = Position::new(board, mover);
        if !matches!(verdict(&position), Verdict::Open) || win_by_fours(&position, None, &mut || true).is_some() {
            return None;
        }
        let sensible = sensible(&position);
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
