//! The folder that the game's own file dialog shows.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::{fs, io};

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QString, QStringList, QUrl};

use super::convert::{file_name, int, local_path, path_text, strings};
use super::{platform, words};
use crate::session::has_extension;
use crate::store::ReadError;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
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
        type Browser = super::BrowserRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Whether the desktop has file dialogs of its own, which are then used instead.
        #[qinvokable]
        fn desktop_has_dialogs(&self) -> bool;
        /// Shows the player's folder of `music`, `pictures` or `documents`.
        #[qinvokable]
        fn enter_usual(self: Pin<&mut Self>, kind: &QString);
        /// Shows the place that was typed, if it is a folder.
        #[qinvokable]
        fn enter(self: Pin<&mut Self>, typed: &QString) -> bool;
        #[qinvokable]
        fn exists(&self, typed: &QString) -> bool;
        #[qinvokable]
        fn locate(&self, typed: &QString) -> QUrl;
    }
}

#[derive(Default)]
pub struct BrowserRust {
    /// The files to list, in lower case. None means all.
    extensions: QStringList,
    /// It ends with a slash.
    folder: QString,
    /// The folders in it, and then the files.
    names: QStringList,
    folder_count: i32,
    problem: QString,
}

impl qobject::Browser {
    fn desktop_has_dialogs(&self) -> bool {
        platform::has_desktop_theme()
    }

    fn enter_usual(self: Pin<&mut Self>, kind: &QString) {
        let usual = match String::from(kind).as_str() {
            "music" => dirs::audio_dir(),
            "pictures" => dirs::picture_dir(),
            _ => dirs::document_dir(),
        };
        let existing = usual.into_iter().chain(dirs::home_dir()).find(|folder| folder.is_dir());
        self.show(&existing.unwrap_or_else(|| "/".into()));
    }

    fn enter(self: Pin<&mut Self>, typed: &QString) -> bool {
        let folder = self.resolve(typed).canonicalize().ok().filter(|path| path.is_dir());
        folder.map(|folder| self.show(&folder)).is_some()
    }

    fn exists(&self, typed: &QString) -> bool {
        self.resolve(typed).exists()
    }

    fn locate(&self, typed: &QString) -> QUrl {
        QUrl::from_local_file(&path_text(&self.resolve(typed)))
    }

    /// Takes a path as a shell or a file manager writes it.
    fn resolve(&self, typed: &QString) -> PathBuf {
        let text = String::from(typed);
        match (Path::new(&text).strip_prefix("~"), dirs::home_dir()) {
            _ if text.starts_with("file://") => local_path(&QUrl::from(typed)),
            (Ok(rest), Some(home)) => home.join(rest),
            _ => Path::new(&String::from(&self.folder)).join(text),
        }
    }

    fn show(mut self: Pin<&mut Self>, folder: &Path) {
        let extensions: Vec<String> = self.extensions.iter().map(String::from).collect();
        let mut own = self.as_mut().rust_mut();
        let entries = list(folder, &extensions);
        let problem = entries.as_ref().err().map(|error| words::file(&ReadError::Io(error.kind()).into()));
        let entries = entries.unwrap_or_default();
        own.folder = path_text(&folder.join(""));
        own.folder_count = int(entries.iter().filter(|entry| !entry.is_file).count());
        own.names = strings(entries.into_iter().map(|entry| entry.name));
        own.problem = problem.unwrap_or_default().into();
        self.changed();
    }
}

struct Entry {
    is_file: bool,
    name: String,
}

fn list(folder: &Path, extensions: &[String]) -> io::Result<Vec<Entry>> {
    let is_wanted = |path: &Path| extensions.is_empty() || has_extension(path, extensions);
    let mut entries: Vec<Entry> = (fs::read_dir(folder)?.flatten().map(|entry| entry.path()))
        .map(|path| Entry { is_file: !path.is_dir(), name: file_name(&path) })
        .filter(|entry| !entry.name.starts_with('.') && (!entry.is_file || is_wanted(entry.name.as_ref())))
        .collect();
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    Ok(entries)
}
