//! The tile sets of KDE's mahjongg games that are installed. They are looked for only when the player opens the choice.

use std::pin::Pin;

use cxx_qt::{CxxQtType, Threading};
use cxx_qt_lib::QString;

use crate::ui::convert::strings;
use crate::ui::import::{Previews, QtToolkit};
use lianliankan_core::pictures::{KdeTileSet, installed_kde_tile_sets, spawn_worker};
use lianliankan_core::storage::data_folders;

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
        #[qproperty(QStringList, ids, READ, NOTIFY = changed)]
        #[qproperty(QStringList, names, READ, NOTIFY = changed)]
        #[qproperty(QStringList, arts, READ, NOTIFY = changed)]
        type KdeTileSets = super::KdeTileSetsRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Lists the sets with their names in this language, and then draws the samples of any that is new.
        #[qinvokable]
        fn refresh(self: Pin<&mut Self>, language: &QString);
    }

    impl cxx_qt::Threading for KdeTileSets {}
}

#[derive(Default)]
pub struct KdeTileSetsRust {
    ids: qobject::QStringList,
    names: qobject::QStringList,
    /// Each set's folder of three sample faces, which is empty until they are drawn.
    arts: qobject::QStringList,
    language: String,
    sets: Vec<KdeTileSet>,
    samples: Vec<(KdeTileSet, Previews)>,
    is_refreshing: bool,
}

impl qobject::KdeTileSets {
    fn refresh(mut self: Pin<&mut Self>, language: &QString) {
        self.as_mut().update(|fields| fields.language = language.into());
        if self.is_refreshing {
            return;
        }
        self.as_mut().rust_mut().is_refreshing = true;
        let drawn: Vec<KdeTileSet> = self.samples.iter().map(|(set, _)| set.clone()).collect();
        let ui = self.qt_thread();
        spawn_worker(move || {
            let sets = installed_kde_tile_sets(&data_folders());
            let listed = sets.clone();
            ui.queue(move |object| object.update(|fields| fields.sets = listed)).ok();
            for set in sets.into_iter().filter(|set| !drawn.contains(set)) {
                // A set that cannot be drawn keeps an empty card, and says why when it is chosen.
                match set.samples(&QtToolkit) {
                    Ok(pngs) => {
                        let previews = Previews::of_faces(&pngs);
                        ui.queue(move |object| object.update(|fields| fields.samples.push((set, previews)))).ok();
                    }
                    Err(error) => log::debug!("cannot draw the KDE tile set {}: {error:?}", set.id),
                }
            }
            ui.queue(|object| object.rust_mut().is_refreshing = false).ok();
        });
    }

    fn update(mut self: Pin<&mut Self>, change: impl FnOnce(&mut KdeTileSetsRust)) {
        let fields = self.as_mut().rust_mut().get_mut();
        change(fields);
        let art_of = |set: &KdeTileSet| {
            let sample = fields.samples.iter().find(|(drawn, _)| drawn == set);
            sample.map(|(_, previews)| previews.art()).unwrap_or_default()
        };
        fields.arts = strings(fields.sets.iter().map(art_of));
        fields.ids = strings(fields.sets.iter().map(|set| set.id.as_str()));
        fields.names = strings(fields.sets.iter().map(|set| set.name(&fields.language)));
        self.changed();
    }
}
