//! One table of the hall of fame, and the new row that waits for a name.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QModelIndex, QString, QVariant};

use super::convert::{int, key};
use super::hub::{act, look};
use super::roles::{self, Role};
use crate::records::{MAX_NAME_CHARS, Row, Table};
use crate::session::NewRow;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!(<QtCore/QAbstractListModel>);
        type QAbstractListModel;
        include!("cxx-qt-lib/core/qhash/qhash_i32_QByteArray.h");
        type QHash_i32_QByteArray = cxx_qt_lib::QHash<cxx_qt_lib::QHashPair_i32_QByteArray>;
        include!("cxx-qt-lib/qmodelindex.h");
        type QModelIndex = cxx_qt_lib::QModelIndex;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_hall(object: Pin<&mut HallOfFame>);
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[base = QAbstractListModel]
        #[qproperty(QString, table, READ = table_key, WRITE = set_table, NOTIFY = changed)]
        #[qproperty(i32, lit_row, READ, NOTIFY = changed)]
        #[qproperty(bool, has_loaded_game, READ, NOTIFY = changed)]
        #[qproperty(i32, new_place, READ, NOTIFY = changed)]
        #[qproperty(i32, new_score, READ, NOTIFY = changed)]
        #[qproperty(QString, last_name, READ, NOTIFY = changed)]
        #[qproperty(i32, longest_name, READ = longest_name, CONSTANT)]
        type HallOfFame = super::HallOfFameRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        fn longest_name(&self) -> i32;
        fn table_key(&self) -> QString;
        fn set_table(self: Pin<&mut Self>, table: QString);
        #[qinvokable]
        fn turn_to_present_game(self: Pin<&mut Self>);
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

const ROLES: [Role<Row>; 5] = [
    ("name", |row| (&QString::from(&row.name)).into()),
    ("score", |row| (&int(row.score)).into()),
    ("level", |row| (&int(row.level)).into()),
    ("date", |row| (&key(row.date)).into()),
    ("loaded", |row| (&row.loaded).into()),
];

#[derive(Default)]
pub struct HallOfFameRust {
    table: Table,
    rows: Vec<Row>,
    /// The row last entered stays lit until the hall is opened anew.
    entered: Option<NewRow>,
    lit_row: i32,
    has_loaded_game: bool,
    /// From 1, or 0 when no row waits for a name.
    new_place: i32,
    new_score: i32,
    last_name: QString,
}

impl cxx_qt::Initialize for qobject::HallOfFame {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_hall(self.as_mut());
        self.refresh();
    }
}

impl qobject::HallOfFame {
    fn refresh(mut self: Pin<&mut Self>) {
        let new_row = look(|session| session.new_row());
        let mut own = self.as_mut().rust_mut();
        if let Some(row) = new_row {
            (own.table, own.entered) = (row.table, new_row);
        }
        own.new_place = new_row.map_or(0, |row| int(row.place + 1));
        own.new_score = own.entered.map_or(0, |row| int(row.score));
        own.last_name = look(|session| QString::from(&session.profile.settings.player_name));

        let rows = look(|session| session.profile.hall_of_fame.rows(own.table).to_vec());
        let lit = own.entered.and_then(|entered| rows.iter().position(|row| row.game == entered.game));
        own.lit_row = lit.map_or(-1, int);
        own.has_loaded_game = rows.iter().any(|row| row.loaded);
        if rows != own.rows {
            self.as_mut().begin_reset_model();
            self.as_mut().rust_mut().rows = rows;
            self.as_mut().end_reset_model();
        }
        self.changed();
    }

    fn longest_name(&self) -> i32 {
        int(MAX_NAME_CHARS)
    }

    fn table_key(&self) -> QString {
        self.table.key().into()
    }

    fn set_table(mut self: Pin<&mut Self>, table: QString) {
        self.as_mut().rust_mut().table = Table::with_key(&String::from(table)).unwrap_or_default();
        self.refresh();
    }

    fn turn_to_present_game(mut self: Pin<&mut Self>) {
        let mut own = self.as_mut().rust_mut();
        (own.table, own.entered) = (look(|session| session.present_table()), None);
        look(|session| session.profile.look_for_news());
        self.refresh();
    }

    fn sign(&self, name: &QString) {
        act(|session| session.sign_new_row(&String::from(name)));
    }

    fn clear(&self) {
        let table = self.table;
        act(|session| session.clear_table(table));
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
