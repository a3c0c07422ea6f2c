//! Keeps the records of the boards that were played last, so that they outlive their games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Profile;
use crate::rules::board::Shift;
use crate::rules::tile_game::{Record, TileGame, TileMode};
use crate::storage::{Contents, Damage, Document, Place, Problem, files_in, remove};

const BOARDS_KEPT: usize = 20;

/// A record that has been closed, because its board has ended or because it had grown too long for the autosave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRecord {
    /// The id of the game.
    pub id: u64,
    pub mode: TileMode,
    pub level: u32,
    pub shift: Shift,
    #[serde(flatten)]
    pub record: Record,
}

impl Document for PastRecord {
    fn parse(stored: Value, _lost: &mut Vec<Place>) -> Result<PastRecord, Damage> {
        serde_json::from_value(stored).map_err(|_| Damage::Foreign)
    }
}

impl Profile {
    /// Stores a record of the game's present board, as `ID-LEVEL.FIRST.json`, where FIRST counts the entries before it.
    pub fn keep_record(&self, game: &TileGame, mut record: Record) {
        if record.log.is_empty() {
            return;
        }
        // A record that carries another on starts where that one ends, so its start need not be written again.
        if record.earlier_entries > 0 {
            record.moves.clear();
            record.undone.clear();
        }
        let folder = self.folders.records();
        let name = format!("{}-{}.{}.json", game.id(), game.level(), record.earlier_entries);
        let past =
            PastRecord { id: game.id(), mode: game.setup().mode, level: game.level(), shift: game.shift(), record };
        self.writer.replace(folder.join(name), Contents::of(&past));
        self.writer.submit(folder, |folder, _| remove_oldest_boards(folder));
    }
}

fn remove_oldest_boards(folder: &Path) -> Result<(), Problem> {
    let mut boards: BTreeMap<String, (Option<SystemTime>, Vec<PathBuf>)> = BTreeMap::new();
    for path in files_in(folder, &["json"]).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let board = name.split('.').next().unwrap_or_default().to_owned();
        // Whatever else the player has put in the folder is left alone.
        if !board.chars().all(|letter| letter.is_ascii_digit() || letter == '-') {
            continue;
        }
        let (last_written, paths) = boards.entry(board).or_default();
        *last_written = path.metadata().and_then(|file| file.modified()).ok().max(*last_written);
        paths.push(path);
    }
    let mut boards: Vec<_> = boards.into_values().collect();
    boards.sort();
    for (_, paths) in boards.iter().rev().skip(BOARDS_KEPT) {
        for path in paths {
            remove(path)?;
        }
    }
    Ok(())
}
