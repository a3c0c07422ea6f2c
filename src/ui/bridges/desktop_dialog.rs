//! The desktop's own file dialog, which closes when this object is destroyed.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::{QString, QStringList, QUrl};

use super::browser::{first_folder, remember_folder};
use crate::desktop::BusTask;
use crate::desktop::portal::{FileAnswer, FileQuestion, choose_file};
use crate::ui::convert::{local_path, strings};
use crate::ui::{platform, words};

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
        #[qproperty(bool, takes_several)]
        #[qproperty(QString, purpose)]
        #[qproperty(QString, whole_folder_label)]
        type DesktopDialog = super::DesktopDialogRust;

        #[qsignal]
        fn chosen(self: Pin<&mut Self>, urls: &QStringList);
        #[qsignal]
        fn cancelled(self: Pin<&mut Self>);
        /// The desktop's dialog has failed, or the player has closed it. The desktop does not say which.
        #[qsignal]
        fn ended(self: Pin<&mut Self>);
        /// The desktop provides no file dialog.
        #[qsignal]
        fn unavailable(self: Pin<&mut Self>);

        /// Opens the dialog. `place` is `music`, `pictures` or `documents`. Empty `extensions` allow any file.
        #[qinvokable]
        fn open(self: Pin<&mut Self>, title: &QString, place: &QString, extensions: &QStringList, wants_folder: bool);
    }

    impl cxx_qt::Threading for DesktopDialog {}
}

#[derive(Default)]
pub struct DesktopDialogRust {
    takes_several: bool,
    /// The name under which the dialog's folder is remembered.
    purpose: QString,
    /// The label of a tick box that takes the chosen file's folder. An empty label means no tick box.
    whole_folder_label: QString,
    task: Option<BusTask>,
}

impl qobject::DesktopDialog {
    fn open(self: Pin<&mut Self>, title: &QString, place: &QString, extensions: &QStringList, wants_folder: bool) {
        let extensions: Vec<String> = extensions.iter().map(String::from).collect();
        let is_filtered = !wants_folder && !extensions.is_empty();
        let [usable, all] = words::file_filters();
        let question = FileQuestion {
            title: title.into(),
            folder: first_folder(&self.purpose, place),
            wants_folder,
            takes_several: self.takes_several,
            whole_folder_label: Some(String::from(&self.whole_folder_label)).filter(|label| !label.is_empty()),
            filters: if is_filtered { vec![(usable, extensions), (all, Vec::new())] } else { Vec::new() },
            x11_window: Some(platform::x11_window().into()).filter(|&id| id != 0),
        };
        let ui = self.qt_thread();
        let task = choose_file(question, move |answer| {
            ui.queue(|dialog| dialog.on_answer(answer)).ok();
        });
        self.rust_mut().task = Some(task);
    }

    fn on_answer(self: Pin<&mut Self>, answer: FileAnswer) {
        match answer {
            FileAnswer::Chosen(urls) => {
                let first = local_path(&QUrl::from(&urls[0]));
                // A final slash marks the folder that the dialog showed.
                let folder = if urls[0].ends_with('/') { Some(first.as_path()) } else { first.parent() };
                if let Some(folder) = folder {
                    remember_folder(&self.purpose, folder);
                }
                self.chosen(&strings(urls));
            }
            FileAnswer::Ended => self.ended(),
            FileAnswer::Cancelled => self.cancelled(),
            FileAnswer::NoDialog => self.unavailable(),
        }
    }
}
