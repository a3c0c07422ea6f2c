//! Keeps the records of the boards that were played last, and of the best times, so that they outlive their games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Profile;
use super::progress::BestTime;
use crate::rules::board::Shift;
use crate::rules::tile_game::{Ghost, PastBoard, Record, Splits, Summary, TileGame, Timeline};
use crate::storage::{Contents, Damage, Document, Place, Problem, files_in, peek, remove};

const BOARDS_KEPT: usize = 20;

/// A record that has been closed, because its board has ended or because it had grown too long for the autosave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRecord {
    /// The id of the game.
    pub id: u64,
    #[serde(flatten)]
    pub summary: Summary,
    pub shift: Shift,
    /// The time that had been spent on the board.
    #[serde(default)]
    pub ms: u64,
    /// The day on which the board ended. A record that another carries on has none, and cannot be replayed alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_on: Option<Date>,
    #[serde(flatten)]
    pub record: Record,
}

impl Document for PastRecord {
    fn parse(stored: Value, _lost: &mut Vec<Place>) -> Result<PastRecord, Damage> {
        serde_json::from_value(stored).map_err(|_| Damage::Foreign)
    }
}

impl PastRecord {
    fn of(game: &TileGame, record: Record, ended_on: Option<Date>) -> PastRecord {
        let ms = game.clock().spent_ms;
        PastRecord { id: game.id(), summary: game.summary(), shift: game.shift(), ms, ended_on, record }
    }

    /// Follows the record, which may have been damaged.
    pub fn board(&self) -> Result<PastBoard, Damage> {
        let timeline =
            Timeline::of_record(&self.record, self.shift, self.ms).map_err(|_| Damage::Value("log".into()))?;
        Ok(PastBoard { summary: self.summary, timeline })
    }
}

impl Profile {
    /// Stores the record of the game's present board, which has ended.
    pub fn keep_ended_board(&self, game: &TileGame, today: Date) {
        if game.record().entry_count() > 0 || game.match_count() > 0 {
            self.keep_record(&PastRecord::of(game, game.record().clone(), Some(today)));
        }
    }

    /// Stores a record that has been closed for its length.
    pub fn keep_long_record(&self, game: &TileGame, mut record: Record) {
        // A record that carries another on starts where that one ends, so its start need not be written again.
        if record.earlier_entries > 0 {
            record.moves.clear();
            record.undone.clear();
        }
        self.keep_record(&PastRecord::of(game, record, None));
    }

    /// Writes `ID-LEVEL.FIRST.json`, where FIRST counts the entries before the record.
    fn keep_record(&self, past: &PastRecord) {
        let folder = self.folders.records();
        let name = format!("{}-{}.{}.json", past.id, past.summary.level, past.record.earlier_entries);
        self.writer.replace(folder.join(name), Contents::of(past));
        self.writer.submit(folder, |folder, _| remove_oldest_boards(folder));
    }

    /// Reads the records of the boards that have ended, the latest first, each with its file.
    pub fn ended_boards(&self) -> Vec<(PathBuf, PastRecord)> {
        let last_ending = |paths: Vec<PathBuf>| {
            let mut records = paths.into_iter().rev().filter_map(|path| Some((peek::<PastRecord>(&path)?, path)));
            records.find(|(past, _)| past.ended_on.is_some()).map(|(past, path)| (path, past))
        };
        files_of_boards(&self.folders.records()).into_iter().take(BOARDS_KEPT).filter_map(last_ending).collect()
    }

    /// Stores the record of the game's present board, which has just set a best time.
    pub fn keep_best_time(&self, game: &TileGame, today: Date) {
        if let Some(path) = BestTime::of(game).and_then(|best_time| self.path_of(&best_time)) {
            self.writer.replace(path, Contents::of(&PastRecord::of(game, game.record().clone(), Some(today))));
        }
    }

    /// Reads the record of a best time, with its file. A time of an earlier release has none.
    pub fn best_time_record(&self, best_time: &BestTime) -> Option<(PathBuf, PastRecord)> {
        let best_ms = self.progress.best_ms_of(best_time)?;
        let path = self.path_of(best_time)?;
        let past = peek::<PastRecord>(&path).filter(|past| past.ms == best_ms)?;
        Some((path, past))
    }

    /// The pace of a best time, which is even if the time has no record.
    pub fn ghost_of(&self, best_time: &BestTime) -> Option<Ghost> {
        let ms = self.progress.best_ms_of(best_time)?;
        let board = self.best_time_record(best_time).and_then(|(_, past)| past.board().ok());
        Some(Ghost { ms, splits: board.map(|board| Splits::of(&board.timeline)).unwrap_or_default() })
    }

    fn path_of(&self, best_time: &BestTime) -> Option<PathBuf> {
        Some(self.folders.best_times().join(best_time.file_name()?))
    }
}

/// Lists each board's files from oldest to newest. The board that was written last comes first.
fn files_of_boards(folder: &Path) -> Vec<Vec<PathBuf>> {
    let mut boards: BTreeMap<String, Vec<(Option<SystemTime>, PathBuf)>> = BTreeMap::new();
    for path in files_in(folder, &["json"]).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let board = name.split('.').next().unwrap_or_default().to_owned();
        // Whatever else the player has put in the folder is left alone.
        if board.chars().all(|letter| letter.is_ascii_digit() || letter == '-') {
            let written = path.metadata().and_then(|file| file.modified()).ok();
            boards.entry(board).or_default().push((written, path));
        }
    }
    let mut boards: Vec<_> = boards.into_values().collect();
    for files in &mut boards {
        files.sort();
    }
    boards.sort_by(|first, second| second.last().cmp(&first.last()));
    boards.into_iter().map(|files| files.into_iter().map(|(_, path)| path).collect()).collect()
}

fn remove_oldest_boards(folder: &Path) -> Result<(), Problem> {
    for path in files_of_boards(folder).iter().skip(BOARDS_KEPT).flatten() {
        remove(path)?;
    }
    Ok(())
}
