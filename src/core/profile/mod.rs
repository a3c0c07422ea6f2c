//! What belongs to the player rather than to one game: settings, records, and the files that hold them.
//!
//! Every change here can be made twice with no harm, because two running copies of the game merge their
//! files by repeating their changes on them.

mod attempts;
mod choices;
mod daily;
mod hall_of_fame;
mod journey;
mod language;
mod looks;
mod map_editor;
mod names;
mod own_files;
mod own_maps;
mod own_pictures;
mod past_boards;
mod progress;
mod puzzle_history;
mod room_history;
mod settings;
mod statistics;
mod twist;

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::civil::Date;

use crate::events::Notice;
use crate::rules::ranking::AttemptState;
use crate::storage::{Contents, Fault, Folders, Problem, Report, Shared, Slot, Writer};
use crate::waker::Waker;
pub use choices::{Appearance, Background, LayoutChoice, OwnTiles, Repeat, StoredPath, TileSet};
pub use hall_of_fame::{Entry, HallOfFame, Row, TopTen};
pub use journey::{Journey, Stop};
pub use language::Language;
pub use looks::{Cloth, Look, TileBack};
pub use map_editor::{EditorCommand, MapEditor};
pub use names::{clean_name, shorten_name};
pub use own_files::{read_drawing, read_sketch};
pub use own_maps::{name_of_map, own_map_named, own_maps};
pub use own_pictures::Import;
use own_pictures::OwnPictures;
pub use past_boards::PastRecord;
pub use progress::{BestTime, Progress};
pub use puzzle_history::{FirstTry, PuzzleHistory};
pub use room_history::RoomHistory;
pub use settings::{RelaySetting, Settings};
pub use statistics::{Played, Statistics, Tally};
pub use twist::Twist;

pub struct Profile {
    pub folders: Folders,
    pub settings: Shared<Settings>,
    pub hall_of_fame: Shared<HallOfFame>,
    pub progress: Shared<Progress>,
    pub statistics: Shared<Statistics>,
    pub rooms: Shared<RoomHistory>,
    pub puzzles: Shared<PuzzleHistory>,
    pub map_editor: MapEditor,
    new_row: Option<NewRow>,
    pictures: OwnPictures,
    writer: Writer,
    /// The files whose last write failed.
    unwritten: BTreeMap<PathBuf, Problem>,
    /// The games that have ended, and whose records are not on disk yet.
    attempts_to_close: Vec<AttemptState>,
    has_save: bool,
    is_saving: bool,
}

/// A row that is already in the hall of fame, under the last name used, and waits for the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRow {
    pub entry: Entry,
    /// The row's place in its table, counted from 0.
    pub place: usize,
}

impl Profile {
    pub fn open(folders: Folders, wake: Waker) -> (Profile, Vec<Problem>) {
        let mut problems = Vec::new();
        let writer = Writer::start(move || wake());
        writer.sweep(&folders);
        let settings = Shared::open(folders.settings(), &writer, &mut problems);
        let profile = Profile {
            pictures: OwnPictures::new(folders.pictures(), &settings),
            settings,
            hall_of_fame: Shared::open(folders.hall_of_fame(), &writer, &mut problems),
            progress: Shared::open(folders.progress(), &writer, &mut problems),
            statistics: Shared::open(folders.statistics(), &writer, &mut problems),
            rooms: Shared::open(folders.rooms(), &writer, &mut problems),
            puzzles: Shared::open(folders.puzzles(), &writer, &mut problems),
            map_editor: MapEditor::open(folders.clone(), &mut problems),
            new_row: None,
            writer,
            unwritten: BTreeMap::new(),
            attempts_to_close: Vec::new(),
            is_saving: false,
            has_save: folders.save().exists(),
            folders,
        };
        (profile, problems)
    }

    /// A change that alters nothing, or that would leave a setting out of its range, is ignored.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        let mut changed = self.settings.clone();
        change(&mut changed);
        if changed != *self.settings && changed.is_valid() {
            self.settings.change(&self.writer, change);
        }
    }

    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.change(&self.writer, change);
    }

    pub fn change_rooms(&mut self, change: impl Fn(&mut RoomHistory) + Send + Sync + 'static) {
        self.rooms.change(&self.writer, change);
    }

    pub fn change_puzzles(&mut self, change: impl Fn(&mut PuzzleHistory) + Send + Sync + 'static) {
        self.puzzles.change(&self.writer, change);
    }

    pub fn edit_map(&mut self, command: EditorCommand) -> Vec<Notice> {
        self.map_editor.apply(command, &self.writer)
    }

    pub fn note_played(&mut self, mode: &'static str, played: Played) {
        self.statistics.change(&self.writer, move |statistics| statistics.note(mode, played));
    }

    /// Adds a row to the hall of fame for a result that [`Profile::judge_result`] has admitted.
    pub fn enter_in_hall(&mut self, entry: Entry, date: Date) {
        let Entry { top_ten, game, score, level, combo, loaded } = entry;
        let row = Row { name: self.settings.player_name.clone(), score, level, combo, date, game, loaded };
        if let Some(place) = self.hall_of_fame.place_for(top_ten, &row) {
            self.new_row = Some(NewRow { entry, place });
            self.hall_of_fame.change(&self.writer, move |hall| hall.enter(top_ten, &row));
        }
    }

    pub fn new_row(&self) -> Option<NewRow> {
        self.new_row
    }

    /// Gives the new row the name typed so far, which is kept if the player never confirms it.
    pub fn name_new_row(&mut self, name: &str) {
        let Some(NewRow { entry, .. }) = self.new_row else { return };
        let name = clean_name(name);
        self.hall_of_fame.change(&self.writer, move |hall| hall.rename(entry.top_ten, entry.game, &name));
    }

    pub fn sign_new_row(&mut self, name: &str) {
        self.name_new_row(name);
        if self.new_row.is_some() {
            self.new_row = None;
            let name = clean_name(name);
            self.change_settings(move |settings| name.clone_into(&mut settings.player_name));
        }
    }

    pub fn import(&mut self, import: Import) {
        self.pictures.import(import, &self.writer);
    }

    pub fn clear_top_ten(&mut self, top_ten: TopTen) {
        self.hall_of_fame.change(&self.writer, move |hall| hall.clear(top_ten));
    }

    /// Returns a number that rises with every change of a record.
    pub fn records_revision(&self) -> u64 {
        self.hall_of_fame.revision()
            + self.progress.revision()
            + self.statistics.revision()
            + self.rooms.revision()
            + self.puzzles.revision()
    }

    /// Picks up the records that another running copy has set.
    pub fn look_for_news(&mut self) {
        self.hall_of_fame.synchronise(&self.writer);
        self.progress.synchronise(&self.writer);
        self.statistics.synchronise(&self.writer);
        self.rooms.synchronise(&self.writer);
        self.puzzles.synchronise(&self.writer);
    }

    /// Removes unused pictures, including an import that the settings could not take. Call this after the last write.
    pub fn close(&mut self) {
        self.pictures.tidy(None);
    }

    pub fn has_save(&self) -> bool {
        self.has_save
    }

    pub fn look_for_save(&mut self) -> bool {
        self.has_save = self.folders.save().exists();
        self.has_save
    }

    /// Whether a Save has not reached the disk yet.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    pub fn save(&mut self, game: Contents) {
        self.is_saving = true;
        self.writer.replace(self.folders.save(), game);
    }

    pub fn autosave(&self, slot: &Slot, game: Contents, is_over: bool) {
        slot.write(&self.writer, game, is_over);
    }

    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The writes that have failed and are tried again. A file of a newer release is never written, so it is not owed.
    pub fn owed_writes(&self) -> impl Iterator<Item = &Problem> {
        self.unwritten.values().filter(|problem| problem.fault != Fault::Newer)
    }

    /// Whether the records have changes that are still to reach the disk.
    pub fn has_unwritten_records(&self) -> bool {
        let paths = [
            self.hall_of_fame.unwritten_path(),
            self.progress.unwritten_path(),
            self.statistics.unwritten_path(),
            self.rooms.unwritten_path(),
            self.puzzles.unwritten_path(),
        ];
        paths
            .into_iter()
            .flatten()
            .any(|path| self.unwritten.get(path).is_none_or(|problem| problem.fault != Fault::Newer))
    }

    pub fn collect_writes(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        for report in self.writer.take_reports() {
            notices.extend(self.on_report(report));
        }
        notices.extend(self.map_editor.collect_file_change(&self.writer));
        self.hall_of_fame.catch_up();
        self.progress.catch_up();
        self.statistics.catch_up();
        self.rooms.catch_up();
        self.puzzles.catch_up();
        if !self.has_unwritten_records() {
            self.close_attempts_now();
        }
        if let Some(on_disk) = self.settings.take_on_disk() {
            self.pictures.note_stored(&on_disk);
            self.pictures.tidy(Some(&self.settings));
        }
        notices
    }

    fn on_report(&mut self, report: Report) -> Vec<Notice> {
        match report {
            Report::Written(path) => {
                let mut notices = Vec::new();
                let had_failed = self.unwritten.remove(&path).is_some();
                if had_failed {
                    notices.push(Notice::Written(path.clone()));
                }
                if path == self.folders.save() {
                    self.has_save = true;
                    self.is_saving = false;
                    notices.push(Notice::Saved);
                } else if let Some(pending) = self.pictures.take_pending(&path) {
                    self.change_settings(pending.choice());
                    notices.extend(pending.notices);
                }
                notices
            }
            Report::SetAside(problem) => vec![Notice::Stored(problem)],
            // The player asked for each Save. Other writes go on failing in silence once reported.
            Report::Failed(problem) => {
                let path = problem.path.clone();
                self.is_saving &= path != self.folders.save();
                let is_news = path == self.folders.save() || !self.unwritten.contains_key(&path);
                self.unwritten.insert(path, problem.clone());
                if is_news { vec![Notice::Stored(problem)] } else { Vec::new() }
            }
        }
    }
}
