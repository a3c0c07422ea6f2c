//! The tile set and the background.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::{QString, QUrl};

use crate::ui::convert::{from_key, int, key, local_path};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::import::{self, OPENED_SHEET, QtToolkit};
use crate::ui::live_session::change_settings;
use lianliankan_core::events::{Event, Notice, Topic};
use lianliankan_core::pictures::{self, TileSource};
use lianliankan_core::profile::{Background, Import, OwnTiles, TileSet};
use lianliankan_core::session::Session;
use lianliankan_core::storage::data_folders;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qurl.h");
        type QUrl = cxx_qt_lib::QUrl;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QString, tile_set, READ, NOTIFY = changed)]
        #[qproperty(QString, tile_art, READ, NOTIFY = changed)]
        #[qproperty(QString, own_tile_art, READ, NOTIFY = changed)]
        #[qproperty(i32, own_tile_count, READ, NOTIFY = changed)]
        #[qproperty(QString, kde_tile_set, READ, NOTIFY = changed)]
        #[qproperty(i32, picture_count, READ, NOTIFY = changed)]
        #[qproperty(QString, background_art, READ, NOTIFY = changed)]
        #[qproperty(QString, background_colour, READ, NOTIFY = changed)]
        #[qproperty(bool, importing, READ, NOTIFY = changed)]
        #[qproperty(f64, progress, READ, NOTIFY = changed)]
        type Pictures = super::PicturesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        /// A sprite sheet has been read, and waits for `SheetCutter`. `importing` is still true.
        #[qsignal]
        fn sheet_opened(self: Pin<&mut Self>);

        #[qinvokable]
        fn import_tiles(self: Pin<&mut Self>, folder: &QUrl);
        #[qinvokable]
        fn import_sheet(self: Pin<&mut Self>, file: &QUrl);
        #[qinvokable]
        fn import_kde_tiles(self: Pin<&mut Self>, id: &QString);
        #[qinvokable]
        fn import_background(self: Pin<&mut Self>, file: &QUrl);
        #[qinvokable]
        fn use_colour(&self, colour: &QString);
        #[qinvokable]
        fn use_scene(&self, level: i32);
        #[qinvokable]
        fn use_cloth(&self, cloth: &QString);
        #[qinvokable]
        fn use_default_background(&self);
    }

    impl cxx_qt::Initialize for Pictures {}
    impl cxx_qt::Threading for Pictures {}
}

/// The `_art` fields are parts of the addresses that `cpp/art.h` serves.
#[derive(Default, PartialEq)]
pub struct PicturesRust {
    tile_set: QString,
    tile_art: QString,
    own_tile_art: QString,
    own_tile_count: i32,
    /// The id of the KDE tile set that was last chosen.
    kde_tile_set: QString,
    /// The number of faces in the current set that are imported pictures, which have no names.
    picture_count: i32,
    /// The background's address, which is empty for a plain colour.
    background_art: QString,
    background_colour: QString,
    importing: bool,
    progress: f64,
}

impl Snapshot for PicturesRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Settings)
    }

    fn read(&self, session: &Session) -> PicturesRust {
        let settings = &session.profile().settings;
        let art_of = |tiles: &OwnTiles| QString::from(format!("own:{}", tiles.folder));
        let imported = match settings.tiles {
            TileSet::Own => settings.own_tiles.as_ref(),
            TileSet::Kde => settings.kde_tiles.as_ref().map(|kde| &kde.copy),
            _ => None,
        };
        let tile_set = match settings.tiles {
            TileSet::Own | TileSet::Kde if imported.is_none() => TileSet::Characters,
            chosen => chosen,
        };
        let (art, colour) = match &settings.background {
            Background::Default => ("pictures/background.svg".to_owned(), ""),
            Background::Scene(level) => (format!("scenes/{level}.svg"), ""),
            Background::Cloth(cloth) => (format!("backdrops/cloth-{}.svg", key(cloth)), ""),
            Background::Picture(name) => (format!("own:{name}"), ""),
            Background::Colour(colour) => (String::new(), colour.as_str()),
        };
        PicturesRust {
            tile_set: key(tile_set),
            tile_art: imported.map_or_else(|| key(tile_set), art_of),
            own_tile_art: settings.own_tiles.as_ref().map(art_of).unwrap_or_default(),
            own_tile_count: settings.own_tiles.as_ref().map_or(0, |own| int(own.count)),
            kde_tile_set: settings.kde_tiles.as_ref().map(|kde| QString::from(&kde.id)).unwrap_or_default(),
            picture_count: imported.map_or(0, |tiles| int(tiles.count)),
            background_art: art.into(),
            background_colour: colour.into(),
            importing: self.importing,
            progress: self.progress,
        }
    }
}

show_snapshot!(qobject::Pictures);

impl qobject::Pictures {
    fn import_tiles(self: Pin<&mut Self>, folder: &QUrl) {
        let folder = local_path(folder);
        let ui = self.qt_thread();
        let report = move |done| {
            ui.queue(move |object| object.show_progress(Some(done))).ok();
        };
        self.run_import(move || pictures::open_tile_folder(&QtToolkit, &folder, &report), Self::take_tiles);
    }

    fn import_sheet(self: Pin<&mut Self>, file: &QUrl) {
        let file = local_path(file);
        self.run_import(move || pictures::open_sheet(&QtToolkit, &file), Self::take_tiles);
    }

    fn import_kde_tiles(self: Pin<&mut Self>, id: &QString) {
        if !self.importing {
            let id = String::from(id);
            let work = move || pictures::import_kde_tile_set(&QtToolkit, &data_folders(), &id);
            self.run_import(work, Self::take_import);
        }
    }

    fn import_background(self: Pin<&mut Self>, file: &QUrl) {
        let file = local_path(file);
        self.run_import(move || pictures::import_background(&QtToolkit, &file), Self::take_import);
    }

    fn use_colour(&self, colour: &QString) {
        use_background(Background::Colour(colour.into()));
    }

    fn use_scene(&self, level: i32) {
        use_background(Background::Scene(level.unsigned_abs()));
    }

    fn use_cloth(&self, cloth: &QString) {
        if let Some(cloth) = from_key(cloth) {
            use_background(Background::Cloth(cloth));
        }
    }

    fn use_default_background(&self) {
        use_background(Background::Default);
    }

    /// Does `work` on a thread of its own, and hands the outcome to `finish` on the UI thread.
    fn run_import<T: Send + 'static>(
        self: Pin<&mut Self>,
        work: impl FnOnce() -> T + Send + 'static,
        finish: fn(Pin<&mut Self>, T),
    ) {
        let ui = self.qt_thread();
        self.show_progress(Some(0.0));
        pictures::spawn_worker(move || {
            let outcome = work();
            ui.queue(move |object| finish(object, outcome)).ok();
        });
    }

    fn take_tiles(mut self: Pin<&mut Self>, outcome: Result<TileSource, Notice>) {
        match outcome {
            Ok(TileSource::Sheet(sheet)) => {
                OPENED_SHEET.set(Some(sheet));
                self.as_mut().sheet_opened();
                self.show_progress(None);
            }
            Ok(TileSource::Faces(faces)) => self.take_import(Ok(faces)),
            Err(problem) => self.take_import(Err(problem)),
        }
    }

    fn take_import(self: Pin<&mut Self>, outcome: Result<Import, Notice>) {
        self.show_progress(None);
        import::finish(outcome);
    }

    fn show_progress(mut self: Pin<&mut Self>, done: Option<f64>) {
        let mut own = self.as_mut().rust_mut();
        own.importing = done.is_some();
        own.progress = done.unwrap_or_default();
        self.changed();
    }
}

fn use_background(background: Background) {
    change_settings(move |settings| settings.background = background.clone());
}
