//! What belongs to the player rather than to one game: settings, records, the save slot, and messages.

use std::collections::BTreeSet;
use std::mem;
use std::path::PathBuf;

use super::Waker;
use super::notice::Notice;
use crate::audio::Effect;
use crate::game::Game;
use crate::records::{HallOfFame, Progress};
use crate::store::{self, Document, Folders, Problem, Report, Settings, Shared, Writer};

pub struct Profile {
    pub folders: Folders,
    pub settings: Shared<Settings>,
    pub hall_of_fame: Shared<HallOfFame>,
    pub progress: Shared<Progress>,
    writer: Writer,
    /// The files whose last write failed.
    unwritten: BTreeSet<PathBuf>,
    has_save: bool,
    notices: Vec<Notice>,
    effects: Vec<Effect>,
}

impl Profile {
    pub(super) fn open(folders: Folders, wake: Waker) -> Profile {
        let mut problems = Vec::new();
        let writer = Writer::start(move || wake());
        writer.sweep(&folders);
        Profile {
            settings: Shared::open(folders.settings(), &mut problems),
            hall_of_fame: Shared::open(folders.hall_of_fame(), &mut problems),
            progress: Shared::open(folders.progress(), &mut problems),
            writer,
            unwritten: BTreeSet::new(),
            has_save: folders.save().exists(),
            notices: problems.into_iter().map(Notice::Stored).collect(),
            effects: Vec::new(),
            folders,
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    pub fn sound(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub fn has_save(&self) -> bool {
        self.has_save
    }

    /// A change that alters nothing, or that would leave a setting out of its range, is ignored.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        let mut changed = self.settings.clone();
        change(&mut changed);
        if changed != *self.settings && changed.is_valid() {
            self.settings.change(&self.writer, change);
        }
    }

    pub(super) fn change_hall_of_fame(&mut self, change: impl Fn(&mut HallOfFame) + Send + Sync + 'static) {
        self.hall_of_fame.change(&self.writer, change);
    }

    pub(super) fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.change(&self.writer, change);
    }

    /// Picks up the records that another running copy has set.
    pub fn look_for_news(&self) {
        self.hall_of_fame.synchronise(&self.writer);
        self.progress.synchronise(&self.writer);
    }

    /// What a read found, after telling the player of any problem.
    pub(super) fn reported<T>(&mut self, read: Result<Option<T>, Problem>) -> Option<T> {
        read.map_err(|problem| self.tell(Notice::Stored(problem))).ok().flatten()
    }

    /// `None` is a game that is over, and leaves nothing to resume.
    pub(super) fn autosave<T: Document>(&self, mode: &str, game: Option<T>) {
        let path = self.folders.autosave(mode);
        match game {
            Some(game) => self.writer.replace(path, game),
            None => self.writer.remove::<T>(path),
        }
    }

    pub(super) fn save(&self, game: &Game) {
        self.writer.replace(self.folders.save(), game.clone());
    }

    pub(super) fn load(&mut self) -> Option<Game> {
        self.wait_for_writes();
        let path = self.folders.save();
        if !path.exists() {
            self.tell(Notice::NothingSaved);
        }
        let game = self.reported(store::read(&path));
        self.has_save = path.exists();
        game
    }

    pub(super) fn autosave_failed(&self, mode: &str) -> bool {
        self.unwritten.contains(&self.folders.autosave(mode))
    }

    /// Waits until everything submitted so far is on disk, or has failed.
    pub fn wait_for_writes(&mut self) {
        self.writer.flush();
        self.collect_writes();
    }

    pub(super) fn collect_writes(&mut self) {
        for report in self.writer.take_reports() {
            match report {
                Report::Written(path) => {
                    self.unwritten.remove(&path);
                    if path == self.folders.save() {
                        self.has_save = true;
                        self.tell(Notice::Saved);
                    }
                }
                Report::SetAside(problem) => self.tell(Notice::Stored(problem)),
                // The player asked for each Save. Other writes go on failing in silence once reported.
                Report::Failed(problem) => {
                    if self.unwritten.insert(problem.path.clone()) || problem.path == self.folders.save() {
                        self.tell(Notice::Stored(problem));
                    }
                }
            }
        }
        self.hall_of_fame.catch_up();
        self.progress.catch_up();
    }

    /// Tries once more whatever could not be written, and waits.
    pub(super) fn finish_writing(&mut self) {
        self.settings.synchronise(&self.writer);
        self.look_for_news();
        self.wait_for_writes();
    }
}
