//! One top ten of the hall of fame, and the new row that waits for a name.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QModelIndex, QString, QVariant};

use crate::ui::convert::{int, key};
use crate::ui::follow::{Follower, follow_as_model, has_changed};
use crate::ui::live_session::{read, send};
use crate::ui::roles::{self, Role};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::games::Controller;
use lianliankan_core::profile::{NewRow, Profile, Row, TopTen, shorten_name};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!(<QtCore/QAbstractListModel>);
        type QAbstractListModel = crate::ui::platform::QAbstractListModel;
        include!("cxx-qt-lib/core/qhash/qhash_i32_QByteArray.h");
        type QHash_i32_QByteArray = cxx_qt_lib::QHash<cxx_qt_lib::QHashPair_i32_QByteArray>;
        include!("cxx-qt-lib/qmodelindex.h");
        type QModelIndex = cxx_qt_lib::QModelIndex;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[base = QAbstractListModel]
        #[qproperty(QString, top_ten, READ = top_ten_key, WRITE = set_top_ten, NOTIFY = changed)]
        #[qproperty(i32, lit_row, READ, NOTIFY = changed)]
        #[qproperty(bool, has_loaded_game, READ, NOTIFY = changed)]
        #[qproperty(i32, new_place, READ, NOTIFY = changed)]
        #[qproperty(i32, new_score, READ, NOTIFY = changed)]
        #[qproperty(QString, last_name, READ, NOTIFY = changed)]
        type HallOfFame = super::HallOfFameRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        fn top_ten_key(&self) -> QString;
        fn set_top_ten(self: Pin<&mut Self>, key: QString);
        #[qinvokable]
        fn turn_to_present_game(self: Pin<&mut Self>);
        /// Records the name typed so far, and returns as much of it as fits.
        #[qinvokable]
        fn type_name(&self, name: &QString) -> QString;
        #[qinvokable]
        fn sign(&self, name: &QString);
        #[qinvokable]
        fn clear(&self);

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

    impl cxx_qt::Initialize for HallOfFame {}
}

const ROLES: [Role<Row>; 6] = [
    ("name", |row| (&QString::from(&row.name)).into()),
    ("score", |row| (&int(row.score)).into()),
    ("level", |row| (&int(row.level)).into()),
    ("combo", |row| (&row.combo.map_or(0, int)).into()),
    ("date", |row| (&key(row.date)).into()),
    ("loaded", |row| (&row.loaded).into()),
];

#[derive(Default)]
pub struct HallOfFameRust {
    top_ten: TopTen,
    rows: Vec<Row>,
    /// The row last entered stays lit until the hall is opened anew.
    entered: Option<NewRow>,
    lit_row: i32,
    has_loaded_game: bool,
    /// The rank of the row that waits for a name, from 1, or 0 if there is no such row.
    new_place: i32,
    new_score: i32,
    last_name: QString,
}

impl cxx_qt::Initialize for qobject::HallOfFame {
    fn initialize(mut self: Pin<&mut Self>) {
        follow_as_model(self.as_mut());
        self.refresh();
    }
}

impl Follower for qobject::HallOfFame {
    fn on_events(self: Pin<&mut Self>, events: &[Event]) {
        if has_changed(events, Topic::Records) || has_changed(events, Topic::Settings) {
            self.refresh();
        }
    }
}

impl qobject::HallOfFame {
    fn refresh(mut self: Pin<&mut Self>) {
        let new_row = read(|session| session.profile().new_row());
        let mut own = self.as_mut().rust_mut();
        if let Some(row) = new_row {
            own.top_ten = row.entry.top_ten;
            own.entered = new_row;
        }
        own.new_place = new_row.map_or(0, |row| int(row.place + 1));
        own.new_score = own.entered.map_or(0, |row| int(row.entry.score));
        own.last_name = read(|session| QString::from(&session.profile().settings.player_name));

        let rows = read(|session| session.profile().hall_of_fame.rows(own.top_ten).to_vec());
        let lit = own.entered.and_then(|entered| rows.iter().position(|row| row.game == entered.entry.game));
        own.lit_row = lit.map_or(-1, int);
        own.has_loaded_game = rows.iter().any(|row| row.loaded);
        if rows != own.rows {
            self.as_mut().begin_reset_model();
            self.as_mut().rust_mut().rows = rows;
            self.as_mut().end_reset_model();
        }
        self.changed();
    }

    fn type_name(&self, name: &QString) -> QString {
        let name = shorten_name(&String::from(name));
        send(|session| session.change_profile(|profile| profile.name_new_row(&name)));
        name.into()
    }

    fn top_ten_key(&self) -> QString {
        self.top_ten.key().into()
    }

    fn set_top_ten(mut self: Pin<&mut Self>, key: QString) {
        self.as_mut().rust_mut().top_ten = TopTen::with_key(&String::from(key)).unwrap_or_default();
        self.refresh();
    }

    fn turn_to_present_game(mut self: Pin<&mut Self>) {
        let entry = read(|session| session.game().and_then(Controller::entry));
        let mut own = self.as_mut().rust_mut();
        own.top_ten = entry.map(|entry| entry.top_ten).unwrap_or_default();
        own.entered = None;
        self.refresh();
        send(|session| session.change_profile(Profile::look_for_news));
    }

    fn sign(&self, name: &QString) {
        send(|session| session.change_profile(|profile| profile.sign_new_row(&String::from(name))));
    }

    fn clear(&self) {
        send(|session| session.change_profile(|profile| profile.clear_top_ten(self.top_ten)));
    }

    fn row_count(&self, _parent: &QModelIndex) -> i32 {
        int(self.rows.len())
    }

    fn data(&self, index: &QModelIndex, role: i32) -> QVariant {
        roles::value(&ROLES, role, &self.rows, index)
    }

    fn role_names(&self) -> QHash<QHashPair_i32_QByteArray> {
        roles::names(&ROLES)
    }
}
