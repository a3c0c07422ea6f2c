//! Conversions between the session's values and Qt's.

use std::path::{Path, PathBuf};

use cxx_qt_lib::{QList, QPointF, QString, QStringList, QUrl, QVariant};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use lianliankan_core::games::Seat;
use lianliankan_core::games::room::RoomGame;
use lianliankan_core::music::path_of_url;
use lianliankan_core::rules::board::{Cell, Link};
use lianliankan_core::rules::five_snake::Point;
use lianliankan_core::session::Session;

/// Converts to QML's `int`. A value that does not fit becomes the maximum, as no count here is negative.
pub fn int(value: impl TryInto<i32>) -> i32 {
    value.try_into().unwrap_or(i32::MAX)
}

pub fn seat(session: &Session, index: i32) -> Option<&Seat> {
    session.seat(index.try_into().ok()?)
}

pub fn room_game(session: &Session) -> Option<&RoomGame> {
    session.game()?.of_kind()
}

/// Returns a time in whole seconds, as the clock shows it, or -1 for none.
pub fn seconds(ms: Option<u64>) -> i32 {
    ms.map_or(-1, |ms| int(ms / 1000))
}

/// Returns the name under which a value is stored, such as `split-vertical`. The name is never translated.
pub fn key(value: impl Serialize) -> QString {
    match serde_json::to_value(value) {
        Ok(Value::String(name)) => name.into(),
        _ => QString::default(),
    }
}

/// Parses a name that [`key`] returned.
pub fn from_key<T: DeserializeOwned>(key: &QString) -> Option<T> {
    serde_json::from_value(Value::String(key.into())).ok()
}

pub fn strings(items: impl IntoIterator<Item = impl Into<QString>>) -> QStringList {
    items.into_iter().map(Into::into).collect()
}

pub fn ints(items: impl IntoIterator<Item = i32>) -> QList<i32> {
    items.into_iter().collect::<Vec<_>>().into()
}

/// Returns cells as a list of QML points, where x is the column and y the row.
pub fn points(cells: impl IntoIterator<Item = QPointF>) -> QList<QVariant> {
    cells.into_iter().map(|cell| QVariant::from(&cell)).collect::<Vec<_>>().into()
}

pub fn cell_points(cells: impl IntoIterator<Item = Cell>) -> QList<QVariant> {
    points(cells.into_iter().map(cell_point))
}

pub fn cell_point(cell: Cell) -> QPointF {
    point(cell.column, cell.row)
}

pub fn cell(row: i32, column: i32) -> Option<Cell> {
    Some(Cell { row: row.try_into().ok()?, column: column.try_into().ok()? })
}

/// Returns the corners of a line.
pub fn line(link: &Link) -> QList<QVariant> {
    points(link.points.iter().map(|corner| point(corner.column, corner.row)))
}

pub fn point(column: impl Into<f64>, row: impl Into<f64>) -> QPointF {
    QPointF::new(column.into(), row.into())
}

pub fn intersection(Point { x, y }: Point) -> QPointF {
    point(x, y)
}

/// Returns the point that stands for "no cell" in QML.
pub fn nowhere() -> QPointF {
    point(-1, -1)
}

pub fn path_text(path: &Path) -> QString {
    path.to_string_lossy().as_ref().into()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn local_path(url: &QUrl) -> PathBuf {
    // Only the encoded form keeps the bytes of a name that is not UTF-8.
    path_of_url(url.to_encoded().as_slice())
}

pub fn file_url(path: &Path) -> QString {
    const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/');
    format!("file://{}", percent_encode(path.as_os_str().as_encoded_bytes(), UNSAFE)).into()
}
