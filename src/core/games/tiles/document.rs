//! A tile game as a stored file.

use serde_json::Value;

use crate::rules::tile_game::{Setup, StoredTileGame, TileGame};
use crate::storage::{Damage, Document, Place, decode};

/// The parts that a game can do without, from the least loss to the most. Each lists its keys in every version.
const OPTIONAL_PARTS: [&[&str]; 6] = [
    &["hint"],
    &["combo", "combo_left_ms", "longest_combo"],
    &["bonus"],
    &["solution", "solutions", "verdict"],
    &["undone", "redo"],
    &["log", "moves", "undo", "dealt"],
];

impl Document for TileGame {
    const VERSION: u64 = 3;

    /// If the game is not sound as a whole, leaves out the optional parts whose loss is least and makes it so.
    fn parse(stored: Value, lost: &mut Vec<Place>) -> Result<TileGame, Damage> {
        // A part that has been found at fault is not tried again, because following a long record takes time.
        let mut at_fault = match whole_game(&stored) {
            Ok(game) => return Ok(game),
            Err(damage) => part_blamed_by(&damage),
        };
        // Each bit of a choice stands for a part, so counting upward tries the lesser losses first.
        let all_parts = (1 << OPTIONAL_PARTS.len()) - 1;
        let mut game = whole_game(&without_parts(&stored, all_parts)?)?;
        let mut left_out = all_parts;
        for choice in 1..all_parts {
            if choice & at_fault != at_fault {
                continue;
            }
            match whole_game(&without_parts(&stored, choice)?) {
                Ok(fuller) => {
                    game = fuller;
                    left_out = choice;
                    break;
                }
                Err(damage) => at_fault |= part_blamed_by(&damage),
            }
        }
        for keys in parts_in(left_out).rev() {
            if let Some(key) = keys.iter().find(|&key| stored.get(key).is_some()) {
                lost.push(Place::of(key));
            }
        }
        Ok(game)
    }
}

fn part_blamed_by(damage: &Damage) -> u32 {
    let Damage::Value(key) = damage else { return 0 };
    OPTIONAL_PARTS.iter().position(|keys| keys.contains(&key.as_str())).map_or(0, |bit| 1 << bit)
}

fn parts_in(choice: u32) -> impl DoubleEndedIterator<Item = &'static [&'static str]> {
    OPTIONAL_PARTS.into_iter().enumerate().filter(move |(bit, _)| choice & (1 << bit) != 0).map(|(_, keys)| keys)
}

fn without_parts(stored: &Value, choice: u32) -> Result<Value, Damage> {
    let mut object = stored.as_object().ok_or(Damage::Foreign)?.clone();
    for key in parts_in(choice).flatten() {
        object.remove(*key);
    }
    Ok(Value::Object(object))
}

fn whole_game(stored: &Value) -> Result<TileGame, Damage> {
    let game: StoredTileGame = decode(stored, || TileGame::new(Setup::classic(None, 0), 0))?;
    game.validated().map_err(|impossible| Damage::Value(impossible.key().into()))
}
