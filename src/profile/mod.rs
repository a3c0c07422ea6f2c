//! What belongs to the player rather than to one game: settings, records, and the files that hold them.
//!
//! Every change here can be made twice with no harm, because two running copies of the game merge their
//! files by repeating their changes on them.

mod choices;
mod hall_of_fame;
mod language;
mod own_files;
mod progress;
mod records_file;
mod settings;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use crate::events::Notice;
use crate::storage::{Document, Folders, Problem, Report, Shared, Writer};
#[cfg(feature = "internals")]
pub use choices::Appearance;
pub use choices::{Background, LayoutChoice, OwnTiles, StoredPath, TileSet};
pub use hall_of_fame::{Entry, HallOfFame, MAX_NAME_CHARS, Row, TopTen, clean_name};
pub use language::Language;
pub use own_files::{own_maps, read_board, read_map};
pub use progress::Progress;
pub use settings::Settings;

pub struct Profile {
    pub folders: Folders,
    pub settings: Shared<Settings>,
    pub hall_of_fame: Shared<HallOfFame>,
    pub progress: Shared<Progress>,
    new_row: Option<NewRow>,
    writer: Writer,
    /// The files whose last write failed.
    unwritten: BTreeSet<PathBuf>,
    has_save: bool,
}

/// A row that is already in the hall of fame, under the last name used, and waits for the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRow {
    pub entry: Entry,
    /// From 0.
    pub place: usize,
}

impl Profile {
    pub fn open(folders: Folders, wake: Arc<dyn Fn() + Send + Sync>) -> (Profile, Vec<Problem>) {
        let mut problems = Vec::new();
        let writer = Writer::start(move || wake());
        writer.sweep(&folders);
        let profile = Profile {
            settings: Shared::open(folders.settings(), &mut problems),
            hall_of_fame: Shared::open(folders.hall_of_fame(), &mut problems),
            progress: Shared::open(folders.progress(), &mut problems),
            new_row: None,
            writer,
            unwritten: BTreeSet::new(),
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

    pub fn enter_in_hall(&mut self, entry: Entry, date: Date) {
        let Entry { top_ten, game, score, level, loaded, is_ranked } = entry;
        let row = Row { name: self.settings.player_name.clone(), score, level, date, game, loaded };
        if let Some(place) = self.hall_of_fame.place_for(top_ten, &row).filter(|_| is_ranked) {
            self.new_row = Some(NewRow { entry, place });
            self.hall_of_fame.change(&self.writer, move |hall| hall.enter(top_ten, &row));
        }
    }

    pub fn new_row(&self) -> Option<NewRow> {
        self.new_row
    }

    pub fn sign_new_row(&mut self, name: &str) {
        let Some(NewRow { entry, .. }) = self.new_row.take() else { return };
        let (name, remembered) = (clean_name(name), clean_name(name));
        self.change_settings(move |settings| remembered.clone_into(&mut settings.player_name));
        self.hall_of_fame.change(&self.writer, move |hall| hall.rename(entry.top_ten, entry.game, &name));
    }

    pub fn clear_top_ten(&mut self, top_ten: TopTen) {
        self.hall_of_fame.change(&self.writer, move |hall| hall.clear(top_ten));
    }

    /// It rises with every change of the hall of fame or the progress.
    pub fn records_revision(&self) -> u64 {
        self.hall_of_fame.revision() + self.progress.revision()
    }

    /// Picks up the records that another running copy has set.
    pub fn look_for_news(&mut self) {
        self.hall_of_fame.synchronise(&self.writer);
        self.progress.synchronise(&self.writer);
    }

    /// Tries once more whatever could not be written.
    pub fn synchronise(&mut self) {
        self.settings.synchronise(&self.writer);
        self.look_for_news();
    }

    pub fn has_save(&self) -> bool {
        self.has_save
    }

    pub fn look_for_save(&mut self) -> bool {
        self.has_save = self.folders.save().exists();
        self.has_save
    }

    /// Stores a game. `None` is one that is over, and leaves nothing to resume.
    pub fn keep<T: Document>(&self, path: PathBuf, game: Option<T>) {
        match game {
            Some(game) => self.writer.replace(path, game),
            None => self.writer.remove::<T>(path),
        }
    }

    pub fn failed_to_write(&self, path: &Path) -> bool {
        self.unwritten.contains(path)
    }

    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn collect_writes(&mut self) -> Vec<Notice> {
        let notices = self.writer.take_reports().into_iter().filter_map(|report| self.hear(report)).collect();
        self.hall_of_fame.catch_up();
        self.progress.catch_up();
        notices
    }

    fn hear(&mut self, report: Report) -> Option<Notice> {
        match report {
            Report::Written(path) => {
                self.unwritten.remove(&path);
                self.has_save |= path == self.folders.save();
                (path == self.folders.save()).then_some(Notice::Saved)
            }
            Report::SetAside(problem) => Some(Notice::Stored(problem)),
            // The player asked for each Save. Other writes go on failing in silence once reported.
            Report::Failed(problem) => {
                let is_news = self.unwritten.insert(problem.path.clone()) || problem.path == self.folders.save();
                is_news.then_some(Notice::Stored(problem))
            }
        }
    }
}
