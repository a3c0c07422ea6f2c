//! Reads the moves of a stored tile game or of a past board, for `lianliankan review`.

use std::path::Path;

use serde_json::Value;

use crate::profile::PastRecord;
use crate::rules::tile_game::{PastBoard, TileGame};
use crate::storage::{self, Damage, Document, Fault, Place};

/// The keys without which a game would open, but not with its moves.
const KEYS_OF_MOVES: [&str; 4] = ["log", "moves", "undo", "dealt"];

/// Reads a file's present board. The file is left as it is, even if it is damaged.
pub fn board_in(path: &Path) -> Result<PastBoard, Fault> {
    storage::inspect(path, TileGame::VERSION, parse)
}

fn parse(stored: Value) -> Result<PastBoard, Damage> {
    let mut lost = Vec::new();
    if stored.get("ended_on").is_some() {
        return PastRecord::parse(stored, &mut lost)?.board();
    }
    if stored.get("board").is_none() || stored.get("mode").is_none() {
        return Err(Damage::Foreign);
    }
    let game = TileGame::parse(stored, &mut lost)?;
    match KEYS_OF_MOVES.into_iter().find(|key| lost.contains(&Place::of(key))) {
        Some(key) => Err(Damage::Value(key.into())),
        None => Ok(game.as_past_board()),
    }
}
