//! The music's list, one row a track. Rows go by file name or CUE title, because tags would mean opening them all.

use std::pin::Pin;
use std::sync::Arc;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QModelIndex, QString, QVariant};

use crate::ui::convert::{file_name, int};
use crate::ui::follow::{Follower, follow_as_model};
use crate::ui::live_session::read_music;
use crate::ui::roles::{self, Role};
use crate::ui::words;
use lianliankan_core::audio::Tags;
use lianliankan_core::events::Event;
use lianliankan_core::music::Track;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!(<QtCore/QAbstractListModel>);
        type QAbstractListModel = crate::ui::platform::QAbstractListModel;
        include!("cxx-qt-lib/core/qhash/qhash_i32_QByteArray.h");
        type QHash_i32_QByteArray = cxx_qt_lib::QHash<cxx_qt_lib::QHashPair_i32_QByteArray>;
        include!("cxx-qt-lib/qmodelindex.h");
        type QModelIndex = cxx_qt_lib::QModelIndex;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[base = QAbstractListModel]
        type TrackModel = super::TrackModelRust;

        #[cxx_override]
        fn row_count(&self, parent: &QModelIndex) -> i32;
        #[cxx_override]
        fn data(&self, index: &QModelIndex, role: i32) -> QVariant;
        #[cxx_override]
        fn role_names(&self) -> QHash_i32_QByteArray;

        #[inherit]
        fn begin_reset_model(self: Pin<&mut Self>);
        #[inherit]
        fn end_reset_model(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for TrackModel {}
}

const ROLES: [Role<Track>; 2] = [
    ("name", |track| (&QString::from(&words::title_and_artist(track, &Tags::default())[0])).into()),
    ("folder", |track| (&QString::from(track.path().parent().map(file_name).unwrap_or_default())).into()),
];

#[derive(Default)]
pub struct TrackModelRust {
    tracks: Arc<[Track]>,
}

impl cxx_qt::Initialize for qobject::TrackModel {
    fn initialize(mut self: Pin<&mut Self>) {
        follow_as_model(self.as_mut());
        self.on_events(&[]);
    }
}

impl Follower for qobject::TrackModel {
    fn on_events(mut self: Pin<&mut Self>, _events: &[Event]) {
        let tracks = read_music(|music| music.tracks().clone());
        if !Arc::ptr_eq(&tracks, &self.tracks) {
            self.as_mut().begin_reset_model();
            self.as_mut().rust_mut().tracks = tracks;
            self.end_reset_model();
        }
    }
}

impl qobject::TrackModel {
    fn row_count(&self, _parent: &QModelIndex) -> i32 {
        int(self.tracks.len())
    }

    fn data(&self, index: &QModelIndex, role: i32) -> QVariant {
        roles::value(&ROLES, role, &self.tracks, index)
    }

    fn role_names(&self) -> QHash<QHashPair_i32_QByteArray> {
        roles::names(&ROLES)
    }
}
