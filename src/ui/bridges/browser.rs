//! The folder that the game's own file dialog shows. Only workers touch the disk, which may never answer.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::{io, thread};

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::{QString, QStringList, QUrl};

use crate::ui::convert::{file_url, int, local_path, path_text, strings};
use crate::ui::live_session::{change_settings, read};
use crate::ui::words;
use lianliankan_core::profile::StoredPath;
use lianliankan_core::storage::{FolderEntry, ReadError, list};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(QStringList, extensions)]
        #[qproperty(QString, folder, READ, NOTIFY = changed)]
        #[qproperty(QStringList, names, READ, NOTIFY = changed)]
        #[qproperty(i32, folder_count, READ, NOTIFY = changed)]
        #[qproperty(QString, problem, READ, NOTIFY = changed)]
        #[qproperty(bool, busy)]
        type Browser = super::BrowserRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        #[qsignal]
        fn found(self: Pin<&mut Self>, url: &QString);
        #[qsignal]
        fn not_found(self: Pin<&mut Self>);

        /// Shows the folder where the dialog was last, or else the player's `music`, `pictures` or `documents`.
        #[qinvokable]
        fn enter_first(self: Pin<&mut Self>, purpose: &QString, place: &QString);
        /// Makes the next dialog with this purpose start in this folder.
        #[qinvokable]
        fn remember(&self, purpose: &QString);
        #[qinvokable]
        fn enter_parent(self: Pin<&mut Self>);
        /// Shows the typed path if it is a folder, and otherwise acts as `find` does.
        #[qinvokable]
        fn enter(self: Pin<&mut Self>, typed: &QString);
        /// Emits `found` if the typed path exists, and `notFound` otherwise.
        #[qinvokable]
        fn find(self: Pin<&mut Self>, typed: &QString);
        /// Returns the URL of the entry at this index in `names`.
        #[qinvokable]
        fn url_at(&self, place: i32) -> QString;
    }

    impl cxx_qt::Threading for Browser {}
}

#[derive(Default)]
pub struct BrowserRust {
    /// The extensions of the files to list, in lower case. An empty list means all files.
    extensions: QStringList,
    /// The folder's path as text, with a final slash.
    folder: QString,
    /// The names of the subfolders, followed by those of the files.
    names: QStringList,
    folder_count: i32,
    problem: QString,
    busy: bool,
    /// The folder's exact path. This and `entries` keep the bytes that are not UTF-8, which the texts above lose.
    path: PathBuf,
    entries: Vec<PathBuf>,
    found: Option<PathBuf>,
    /// The number of lookups started. Only the answer to the latest one is used.
    lookup_count: u64,
}

enum Answer {
    Folder(PathBuf, io::Result<Vec<FolderEntry>>),
    Found(PathBuf),
    NotFound,
}

impl Answer {
    fn on_entering(path: &Path, extensions: &[String]) -> Option<Answer> {
        let folder = path.canonicalize().ok().filter(|path| path.is_dir())?;
        let entries = list(&folder).map(|all| all.into_iter().filter(|entry| entry.suits(extensions)).collect());
        Some(Answer::Folder(folder, entries))
    }

    fn on_finding(path: PathBuf) -> Answer {
        if path.exists() { Answer::Found(path) } else { Answer::NotFound }
    }
}

/// Returns the folder in which a file dialog starts.
pub(super) fn first_folder(purpose: &QString, place: &QString) -> PathBuf {
    let last = read(|session| session.profile().settings.last_folders.get(&String::from(purpose)).cloned());
    last.map(|folder| folder.to_path()).filter(|folder| folder.is_absolute()).unwrap_or_else(|| usual_folder(place))
}

pub(super) fn remember_folder(purpose: &QString, folder: &Path) {
    let purpose = String::from(purpose);
    let folder = StoredPath::from(folder.to_owned());
    change_settings(move |settings| {
        settings.last_folders.insert(purpose.clone(), folder.clone());
    });
}

fn usual_folder(place: &QString) -> PathBuf {
    let usual = match String::from(place).as_str() {
        "music" => dirs::audio_dir(),
        "pictures" => dirs::picture_dir(),
        _ => dirs::document_dir(),
    };
    usual.or_else(dirs::home_dir).unwrap_or_else(|| "/".into())
}

impl qobject::Browser {
    fn enter_first(mut self: Pin<&mut Self>, purpose: &QString, place: &QString) {
        let folder = first_folder(purpose, place);
        // The folder is shown at once, so that the player can leave one whose disk never answers.
        self.as_mut().show(&folder, Ok(Vec::new()));
        self.enter_nearest(folder);
    }

    fn remember(&self, purpose: &QString) {
        // The found file may have been typed, and so lie in another folder.
        let found_in = self.found.as_deref().filter(|found| *found != self.path).and_then(Path::parent);
        remember_folder(purpose, found_in.unwrap_or(&self.path));
    }

    fn enter_parent(self: Pin<&mut Self>) {
        let mut parent = self.path.clone();
        parent.pop();
        self.enter_nearest(parent);
    }

    fn enter_nearest(self: Pin<&mut Self>, path: PathBuf) {
        self.look_up(move |extensions| {
            path.ancestors().find_map(|folder| Answer::on_entering(folder, extensions)).unwrap_or(Answer::NotFound)
        });
    }

    fn enter(self: Pin<&mut Self>, typed: &QString) {
        let path = self.resolve(typed);
        self.look_up(|extensions| Answer::on_entering(&path, extensions).unwrap_or_else(|| Answer::on_finding(path)));
    }

    fn find(self: Pin<&mut Self>, typed: &QString) {
        let path = self.resolve(typed);
        self.look_up(|_| Answer::on_finding(path));
    }

    fn url_at(&self, place: i32) -> QString {
        usize::try_from(place)
            .ok()
            .and_then(|place| self.entries.get(place))
            .map(|path| file_url(path))
            .unwrap_or_default()
    }

    /// Resolves a path written as in a shell or a file manager.
    fn resolve(&self, typed: &QString) -> PathBuf {
        let text = String::from(typed);
        match (Path::new(&text).strip_prefix("~"), dirs::home_dir()) {
            _ if text.starts_with("file://") => local_path(&QUrl::from(typed)),
            (Ok(rest), Some(home)) => home.join(rest),
            _ => {
                let path = self.path.join(text.strip_prefix(&String::from(&self.folder)).unwrap_or(&text));
                let is_meant = |entry: &&PathBuf| entry.to_string_lossy() == path.to_string_lossy();
                self.entries.iter().find(is_meant).unwrap_or(&path).clone()
            }
        }
    }

    /// Runs a lookup on a worker thread, and handles its answer unless a later lookup has started.
    fn look_up(mut self: Pin<&mut Self>, lookup: impl FnOnce(&[String]) -> Answer + Send + 'static) {
        let extensions: Vec<String> = self.extensions.iter().map(String::from).collect();
        self.as_mut().rust_mut().lookup_count += 1;
        let number = self.lookup_count;
        let ui = self.qt_thread();
        self.set_busy(true);
        thread::spawn(move || {
            let answer = lookup(&extensions);
            ui.queue(move |browser| {
                if browser.lookup_count == number {
                    browser.on_answer(answer);
                }
            })
        });
    }

    fn on_answer(mut self: Pin<&mut Self>, answer: Answer) {
        self.as_mut().set_busy(false);
        match answer {
            Answer::Folder(folder, entries) => self.show(&folder, entries),
            Answer::Found(path) => {
                let url = file_url(&path);
                self.as_mut().rust_mut().found = Some(path);
                self.found(&url);
            }
            Answer::NotFound => self.not_found(),
        }
    }

    fn show(mut self: Pin<&mut Self>, folder: &Path, entries: io::Result<Vec<FolderEntry>>) {
        let mut own = self.as_mut().rust_mut();
        let problem = entries.as_ref().err().map(|error| words::file(&ReadError::Io(error.kind()).into()));
        let mut entries = entries.unwrap_or_default();
        entries.sort_by_key(|entry| entry.is_file);
        own.folder = path_text(&folder.join(""));
        own.folder_count = int(entries.iter().filter(|entry| !entry.is_file).count());
        own.names = strings(entries.iter().map(FolderEntry::name));
        own.path = folder.to_owned();
        own.entries = entries.into_iter().map(|entry| entry.path).collect();
        own.problem = problem.unwrap_or_default().into();
        self.changed();
    }
}
