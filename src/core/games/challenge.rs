//! Starts the game that a friend's code or result names.

use super::context::Context;
use super::controller::{Controller, Game, Start};
use super::puzzles::PuzzleStart;
use super::tiles::TileStart;
use crate::rules::tile_game::{Challenge, Setup};

impl Start for Challenge {
    fn game(&self, on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        match self.clone() {
            Challenge::Deal { code, seconds, splits } => {
                let setup = Setup { seconds_to_beat: seconds, splits_to_beat: splits, ..Setup::from_code(code) };
                TileStart::Setup(setup).game(on_show, context)
            }
            Challenge::Puzzle(code) => PuzzleStart::Code(code).game(on_show, context),
        }
    }
}
