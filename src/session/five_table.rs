//! A game of Five & Snake as it lies before the player.

use serde::{Deserialize, Serialize};

use super::profile::Profile;
use super::search::Search;
use crate::five_snake::{Game, Phase, Point};
use crate::records::Table;
use crate::store::{self, Damage, Document, from_json};

/// How long a won or drawn scene stays up before the next.
const SCENE_MS: u64 = 2500;
/// An answer that came at once would look like part of the player's own move.
const ANSWER_MS: u64 = 350;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename = "five-snake")]
pub struct FiveGame {
    pub id: u64,
    /// It was started from a seed, so it sets no record.
    #[serde(default)]
    pub known: bool,
    #[serde(flatten)]
    pub rules: Game,
}

pub struct FiveTable {
    pub game: FiveGame,
    /// Until the next tick, scene or answer.
    pub(super) due_ms: Option<u64>,
    pub(super) thinking: Option<Search<Option<Point>>>,
}

impl FiveGame {
    pub const MODE: &str = "five-snake";

    pub(super) fn stored(profile: &mut Profile) -> Option<FiveGame> {
        profile.reported(store::read(&profile.folders.autosave(FiveGame::MODE)))
    }

    pub(super) fn table(&self) -> Table {
        Table::FiveSnake(self.rules.setup().variant, self.rules.setup().opponent)
    }
}

impl Document for FiveGame {
    const INDENTED: bool = false;

    fn parse(json: &str) -> Result<FiveGame, Damage> {
        let game: FiveGame = from_json(json)?;
        game.rules.validate().map_err(Damage::content)?;
        Ok(game)
    }
}

impl FiveTable {
    pub(super) fn new(game: FiveGame) -> FiveTable {
        let mut table = FiveTable { game, due_ms: None, thinking: None };
        table.start_waiting();
        table
    }

    pub(super) fn start_waiting(&mut self) {
        self.due_ms = match self.game.rules.phase() {
            Phase::OpponentTurn => Some(ANSWER_MS),
            Phase::GomokuWon | Phase::GomokuDrawn | Phase::RoundWon => Some(SCENE_MS),
            _ => self.game.rules.tick_interval().and_then(|interval| interval.as_millis().try_into().ok()),
        };
    }

    /// From the moment Gomoku is won, because the snake then sets off by itself.
    pub(super) fn is_counting_down(&self) -> bool {
        matches!(self.game.rules.phase(), Phase::GomokuWon | Phase::Countdown(_) | Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.game.rules.phase(), Phase::Over(_))
    }

    pub fn is_in_progress(&self) -> bool {
        let rules = &self.game.rules;
        !self.is_over() && (rules.rounds_won() > 0 || !rules.board().stones().is_empty())
    }
}
