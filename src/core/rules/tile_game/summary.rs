//! A board that has been played, as its replay and its review show it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::event::Ending;
use super::mode::TileMode;
use super::state::{Phase, TileGame};
use super::timeline::Timeline;
use crate::rules::trail::{Goal, LevelName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    TimeUp,
    DeadEnd,
    GoalMissed,
    #[default]
    Unfinished,
}

/// Which board it was, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub mode: TileMode,
    pub level: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trail_level: Option<LevelName>,
    #[serde(default)]
    pub goal: Goal,
    /// The date of a Daily board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    #[serde(default)]
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastBoard {
    pub summary: Summary,
    pub timeline: Timeline,
}

impl Summary {
    /// Whether a review can judge the moves. The solver knows only how to clear a board, and a Rescue does not ask for
    /// that.
    pub fn can_be_judged(&self) -> bool {
        !matches!(self.goal, Goal::Rescue(_))
    }
}

impl TileGame {
    pub fn summary(&self) -> Summary {
        let outcome = match self.phase {
            _ if self.has_met_goal() => Outcome::Won,
            Phase::Over(Ending::GoalMissed) => Outcome::GoalMissed,
            _ if self.is_dead_end() => Outcome::DeadEnd,
            _ if self.clock.has_run_out() => Outcome::TimeUp,
            _ => Outcome::Unfinished,
        };
        let trail_level = self.setup.trail_level().map(|level| level.name);
        Summary {
            mode: self.setup.mode,
            level: self.level,
            trail_level,
            goal: self.goal(),
            day: self.setup.day,
            outcome,
        }
    }

    pub fn as_past_board(&self) -> PastBoard {
        PastBoard { summary: self.summary(), timeline: self.timeline() }
    }
}
