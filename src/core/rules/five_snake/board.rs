//! The board of freestyle Gomoku, where five or more in a line wins.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::point::Point;

const WINNING_LENGTH: u8 = 5;

/// The colour of a stone, and of the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub(super) const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The opposing colour.
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// Why a board refuses a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the size must be from {} to {}", Board::SIZES.start(), Board::SIZES.end())]
    UnsupportedSize,
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is taken")]
    Taken,
    #[error("the point has no stone")]
    Vacant,
}

/// A square board and its stones. It leaves the order of turns to its user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    stones: Vec<(Point, Stone)>,
}

impl Board {
    /// The side of the board that Five & Snake is played on.
    pub const STANDARD_SIZE: u8 = 15;
    /// The sides that a board can have.
    pub const SIZES: RangeInclusive<u8> = WINNING_LENGTH..=20;

    /// An empty board with `size` points a side.
    pub fn new(size: u8) -> Result<Self, BoardError> {
        if !Self::SIZES.contains(&size) {
            return Err(BoardError::UnsupportedSize);
        }
        Ok(Self { size, stones: Vec::new() })
    }

    /// The number of points a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The stones, oldest first.
    pub fn stones(&self) -> &[(Point, Stone)] {
        &self.stones
    }

    /// The stone on `point`, if it has one.
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        let found = self.stones.iter().find(|&&(taken, _)| taken == point);
        found.map(|&(_, stone)| stone)
    }

    /// Puts a stone on a vacant point.
    pub fn place(&mut self, point: Point, stone: Stone) -> Result<(), BoardError> {
        if !point.is_within(self.size) {
            return Err(BoardError::OffBoard);
        }
        if self.stone_at(point).is_some() {
            return Err(BoardError::Taken);
        }
        self.stones.push((point, stone));
        Ok(())
    }

    /// Takes a stone off the board.
    pub fn remove(&mut self, point: Point) -> Result<(), BoardError> {
        let index = self.stones.iter().position(|&(taken, _)| taken == point);
        self.stones.remove(index.ok_or(BoardError::Vacant)?);
        Ok(())
    }

    /// Takes every stone off the board.
    pub fn clear(&mut self) {
        self.stones.clear();
    }

    /// Whether every point has a stone.
    pub fn is_full(&self) -> bool {
        self.stones.len() == usize::from(self.size).pow(2)
    }

    /// The line of five or more that the newest stone completes, from one end to the other.
    pub fn winning_line(&self) -> Option<Vec<Point>> {
        let &(newest, stone) = self.stones.last()?;
        let run = |from, step| {
            successors(Some(from), move |point: &Point| point.offset(step, self.size))
                .take_while(move |&point| self.stone_at(point) == Some(stone))
        };
        [(1, 0), (0, 1), (1, 1), (-1, 1)]
            .into_iter()
            .filter_map(|(dx, dy)| {
                let end = run(newest, (-dx, -dy)).last()?;
                Some(run(end, (dx, dy)).collect::<Vec<_>>())
            })
            .find(|line| line.len() >= WINNING_LENGTH.into())
    }
}

impl Default for Board {
    /// An empty board of the standard size.
    fn default() -> Self {
        Self { size: Self::STANDARD_SIZE, stones: Vec::new() }
    }
}
