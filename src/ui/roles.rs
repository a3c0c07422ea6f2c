//! A list model's roles, each declared once with its name and its value.

use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QModelIndex, QVariant};

const QT_USER_ROLE: i32 = 0x100;

pub type Role<Row> = (&'static str, fn(&Row) -> QVariant);

pub fn names<Row>(roles: &[Role<Row>]) -> QHash<QHashPair_i32_QByteArray> {
    let mut names = QHash::default();
    for (number, &(name, _)) in (QT_USER_ROLE..).zip(roles) {
        names.insert(number, name.into());
    }
    names
}

pub fn value<Row>(roles: &[Role<Row>], role: i32, rows: &[Row], index: &QModelIndex) -> QVariant {
    let found = item(roles, role - QT_USER_ROLE).zip(item(rows, index.row()));
    found.map(|((_, value), row)| value(row)).unwrap_or_default()
}

fn item<T>(items: &[T], index: i32) -> Option<&T> {
    items.get(usize::try_from(index).ok()?)
}
