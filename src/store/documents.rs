//! How games and records are checked as they are read.

use super::file::{Document, from_json};
use crate::game::Game;
use crate::records::{HallOfFame, Progress};

impl Document for HallOfFame {
    fn parse(json: &str) -> Result<Self, String> {
        from_json(json).map(HallOfFame::tidied)
    }
}

impl Document for Progress {}

impl Document for Game {
    const INDENTED: bool = false;

    fn parse(json: &str) -> Result<Self, String> {
        from_json::<Self>(json)?.validated().map_err(|error| error.to_string())
    }
}
