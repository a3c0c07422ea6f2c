//! The tile set and the background.

use std::pin::Pin;
use std::thread;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::{QString, QUrl};

use crate::events::{Event, Notice, Topic};
use crate::profile::{Background, Import, TileSet};
use crate::session::Session;
use crate::ui::convert::{int, key, local_path};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::import;
use crate::ui::live_session::{change_settings, send};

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
        #[qproperty(QString, background_art, READ, NOTIFY = changed)]
        #[qproperty(QString, background_colour, READ, NOTIFY = changed)]
        #[qproperty(bool, importing, READ, NOTIFY = changed)]
        #[qproperty(f64, progress, READ, NOTIFY = changed)]
        type Pictures = super::PicturesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn import_tiles(self: Pin<&mut Self>, folder: &QUrl);
        #[qinvokable]
        fn import_background(self: Pin<&mut Self>, file: &QUrl);
        #[qinvokable]
        fn use_colour(&self, colour: &QString);
        #[qinvokable]
        fn use_scene(&self, level: i32);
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
    /// Nothing, for a plain colour.
    background_art: QString,
    background_colour: QString,
    importing: bool,
    progress: f64,
}

impl Snapshot for PicturesRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Settings)
    }

    fn retaken(&self, session: &Session) -> PicturesRust {
        let settings = &session.profile().settings;
        let own_tile_art = settings.own_tiles.as_ref().map(|own| QString::from(format!("own:{}", own.folder)));
        let (tile_set, tile_art) = match (settings.tiles, &own_tile_art) {
            (TileSet::Own, Some(own)) => (TileSet::Own, own.clone()),
            (TileSet::Own, None) => (TileSet::Characters, key(TileSet::Characters)),
            (built_in, _) => (built_in, key(built_in)),
        };
        let (art, colour) = match &settings.background {
            Background::Default => ("pictures/background.svg".to_owned(), ""),
            Background::Scene(level) => (format!("scenes/{level}.svg"), ""),
            Background::Picture(name) => (format!("own:{name}"), ""),
            Background::Colour(colour) => (String::new(), colour.as_str()),
        };
        PicturesRust {
            tile_set: key(tile_set),
            tile_art,
            own_tile_art: own_tile_art.unwrap_or_default(),
            own_tile_count: settings.own_tiles.as_ref().map_or(0, |own| int(own.count)),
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
        let (folder, ui) = (local_path(folder), self.qt_thread());
        self.import(move || {
            import::tiles(&folder, |done| drop(ui.queue(move |object| object.show_progress(Some(done)))))
        });
    }

    fn import_background(self: Pin<&mut Self>, file: &QUrl) {
        let file = local_path(file);
        self.import(move || import::background(&file));
    }

    fn use_colour(&self, colour: &QString) {
        use_background(Background::Colour(colour.into()));
    }

    fn use_scene(&self, level: i32) {
        use_background(Background::Scene(level.unsigned_abs()));
    }

    fn use_default_background(&self) {
        use_background(Background::Default);
    }

    fn import(self: Pin<&mut Self>, work: impl FnOnce() -> Result<Import, Notice> + Send + 'static) {
        let ui = self.qt_thread();
        self.show_progress(Some(0.0));
        thread::spawn(move || {
            let outcome = work();
            ui.queue(move |object| {
                object.show_progress(None);
                send(|session| match outcome {
                    Ok(import) => session.change_profile(|profile| profile.import(import)),
                    Err(problem) => vec![problem.into()],
                });
            })
        });
    }

    fn show_progress(mut self: Pin<&mut Self>, done: Option<f64>) {
        let mut own = self.as_mut().rust_mut();
        (own.importing, own.progress) = (done.is_some(), done.unwrap_or_default());
        self.changed();
    }
}

fn use_background(background: Background) {
    change_settings(move |settings| settings.background = background.clone());
}
