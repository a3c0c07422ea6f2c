//! Checks that the parts of a loaded game belong together.

use super::{COUNTDOWN_TICKS, Ending, FiveSnakeGame, Phase};
use crate::rules::five_snake::board::Stone;
use crate::rules::five_snake::setup::Variant;
use crate::rules::five_snake::snake::Terrain;

/// Why no play could have led to a loaded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidGame {
    #[error("the phase does not fit the stones, the snake or the food")]
    Phase,
    #[error("the snake or its food lies where it cannot be")]
    Course,
    #[error("the progress does not fit the variant")]
    Variant,
}

impl InvalidGame {
    /// The key of the stored value that is at fault.
    pub fn key(self) -> &'static str {
        match self {
            Self::Phase => "phase",
            Self::Course => "course",
            Self::Variant => "variant",
        }
    }
}

impl FiveSnakeGame {
    /// Refuses a game that breaks the rules. Deserialising has already checked its moves and speed.
    pub fn validate(&self) -> Result<(), InvalidGame> {
        if !self.course_is_possible() {
            Err(InvalidGame::Course)
        } else if !self.phase_is_possible() {
            Err(InvalidGame::Phase)
        } else if !self.fits_variant() {
            Err(InvalidGame::Variant)
        } else {
            Ok(())
        }
    }

    fn course_is_possible(&self) -> bool {
        let terrain = Terrain(&self.board);
        self.course.as_ref().is_none_or(|course| course.is_possible(terrain))
            && self.extra_food().all(|cell| self.board.stone_at(cell) == Some(Stone::Black))
    }

    fn phase_is_possible(&self) -> bool {
        let gomoku = Phase::of_gomoku(&self.board);
        if self.phase.is_gomoku() {
            return self.phase == gomoku && self.course.is_none();
        }
        let food_fits = match self.phase {
            Phase::Countdown(left) => (1..=COUNTDOWN_TICKS).contains(&left) && self.food().is_some(),
            Phase::RoundWon | Phase::Over(Ending::CourseCleared) => {
                self.food().is_none() && self.extra_food().next().is_none()
            }
            _ => self.food().is_some(),
        };
        gomoku == Phase::GomokuWon && food_fits
    }

    fn fits_variant(&self) -> bool {
        match (self.setup.variant, self.phase) {
            (Variant::Loop, Phase::Over(Ending::CourseCleared)) | (Variant::Score, Phase::RoundWon) => false,
            (Variant::Loop, Phase::RoundWon) => self.rounds_won > 0 && self.foods_eaten() <= 1,
            (Variant::Loop, _) => self.foods_eaten() == 0 && self.extra_food().next().is_none(),
            (Variant::Score, _) => self.rounds_won == 0,
        }
    }
}
