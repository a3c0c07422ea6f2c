//! A tile game as a stored file.

use serde_json::Value;

use crate::rules::tile_game::{Setup, TileGame};
use crate::storage::{Damage, Document, Place, decode};

/// What a game can do without, from the least loss to the most. Each part has its keys of both formats.
const SPARE_PARTS: [&[&str]; 6] = [
    &["hint"],
    &["combo", "combo_left_ms", "longest_combo"],
    &["bonus"],
    &["solution", "verdict"],
    &["undone", "redo"],
    &["moves", "undo", "dealt"],
];

impl Document for TileGame {
    const VERSION: u64 = 3;

    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<TileGame, Damage> {
        whole_game(&stored).or_else(|_| {
            // The bare game says what is wrong if even that fails. Otherwise it takes back each part that fits.
            let mut kept = stored.clone();
            kept.as_object_mut().ok_or(Damage::Foreign)?.retain(|key, _| !SPARE_PARTS.concat().contains(&key.as_str()));
            let mut game = whole_game(&kept)?;
            for part in SPARE_PARTS.iter().rev() {
                let (mut trial, keys) =
                    (kept.clone(), Vec::from_iter(part.iter().filter(|&key| stored.get(key).is_some())));
                keys.iter().for_each(|&key| trial[key] = stored[key].clone());
                match whole_game(&trial) {
                    Ok(fuller) => (game, kept) = (fuller, trial),
                    Err(_) => lost.extend(keys.first().map(|key| Place::of(key))),
                }
            }
            Ok(game)
        })
    }
}

fn whole_game(stored: &Value) -> Result<TileGame, Damage> {
    let game = decode(stored, || TileGame::new(Setup::classic(None, 0), 0))?;
    game.validated().map_err(|impossible| Damage::Value(impossible.key().into()))
}
