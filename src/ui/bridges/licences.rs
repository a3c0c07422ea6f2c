//! The licences of the game and of all that it contains. They are legal texts, and so are never translated.

use std::fs;

use cxx_qt_lib::{QString, QStringList};
use lianliankan_core::download::Download;

use crate::ui::convert::strings;

const GAME: &str = include_str!("../../../LICENSE");
const QT: &str = include_str!("../../../resources/licences/qt.txt");
const CRATES: &str = include_str!("../../../resources/licences/crates.txt");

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
        #[qml_singleton]
        type Licences = super::LicencesRust;

        /// Returns the names of the parts that have licences: "game", "qt", "crates" and, in a download, "libraries".
        #[qinvokable]
        fn parts(&self) -> QStringList;
        /// Returns a part's licences as paragraphs, so that a list need lay out only those in sight.
        #[qinvokable]
        fn paragraphs(&self, part: &QString) -> QStringList;
    }
}

#[derive(Default)]
pub struct LicencesRust;

impl qobject::Licences {
    fn parts(&self) -> QStringList {
        let mut parts = vec!["game", "qt", "crates"];
        if Download::running().is_some() {
            parts.push("libraries");
        }
        strings(parts)
    }

    fn paragraphs(&self, part: &QString) -> QStringList {
        let text = match String::from(part).as_str() {
            "qt" => QT.to_owned(),
            "crates" => CRATES.to_owned(),
            "libraries" => library_licences(),
            _ => GAME.to_owned(),
        };
        strings(text.split("\n\n").map(|paragraph| paragraph.trim_matches('\n')).filter(|text| !text.trim().is_empty()))
    }
}

fn library_licences() -> String {
    let Some(path) = Download::running().map(|download| download.library_licences()) else { return String::new() };
    fs::read_to_string(&path).unwrap_or_else(|error| format!("{}: {error}", path.display()))
}
