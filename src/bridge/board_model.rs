//! The tiles, one row each. A tile keeps its row while it slides, so QML can animate it.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QList, QModelIndex, QPointF, QVariant};

use super::convert::{int, point, points};
use super::hub::{act, look};
use super::roles::{self, Role};
use crate::game::{self, Command, Piece};
use crate::session::{Motion, Session, TileTable};
use crate::tiles::{Cell, Link};
use qobject::{Mark, Presence};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!(<QtCore/QAbstractListModel>);
        type QAbstractListModel;
        include!("cxx-qt-lib/core/qhash/qhash_i32_QByteArray.h");
        type QHash_i32_QByteArray = cxx_qt_lib::QHash<cxx_qt_lib::QHashPair_i32_QByteArray>;
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<QVariant>;
        include!("cxx-qt-lib/qmodelindex.h");
        type QModelIndex = cxx_qt_lib::QModelIndex;
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
        include!("cxx-qt-lib/qvariant.h");
        type QVariant = cxx_qt_lib::QVariant;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_board(object: Pin<&mut BoardModel>);
    }

    #[qenum(BoardModel)]
    enum Presence {
        Here,
        Arriving,
        Leaving,
        Gone,
    }

    #[qenum(BoardModel)]
    enum Mark {
        Plain,
        Selected,
        Hinted,
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[base = QAbstractListModel]
        #[qproperty(i32, columns, READ, NOTIFY = changed)]
        #[qproperty(i32, rows, READ, NOTIFY = changed)]
        #[qproperty(QPointF, cursor, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, hint_line, READ, NOTIFY = changed)]
        type BoardModel = super::BoardModelRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        #[qsignal]
        fn dealt(self: Pin<&mut Self>);
        #[qsignal]
        fn matched(self: Pin<&mut Self>, line: &QList_QVariant);
        #[qsignal]
        fn rearranged(self: Pin<&mut Self>);
        #[qsignal]
        fn blocked(self: Pin<&mut Self>, first: &QPointF, second: &QPointF);
        fn refresh(self: Pin<&mut Self>);

        #[qinvokable]
        fn select(&self, row: i32, column: i32);
        #[qinvokable]
        fn light_face(&self, row: i32, column: i32);
        #[qinvokable]
        fn deselect(&self) -> bool;
        #[qinvokable]
        fn select_at_cursor(&self);
        #[qinvokable]
        fn move_cursor(&self, down: i32, right: i32, jump: bool);

        #[cxx_override]
        fn row_count(&self, parent: &QModelIndex) -> i32;
        #[cxx_override]
        fn data(&self, index: &QModelIndex, role: i32) -> QVariant;
        #[cxx_override]
        fn role_names(&self) -> QHash_i32_QByteArray;

        #[inherit]
        fn index(&self, row: i32, column: i32, parent: &QModelIndex) -> QModelIndex;
        #[inherit]
        #[qsignal]
        fn data_changed(self: Pin<&mut Self>, first: &QModelIndex, last: &QModelIndex, roles: &QList_i32);
        #[inherit]
        fn begin_insert_rows(self: Pin<&mut Self>, parent: &QModelIndex, first: i32, last: i32);
        #[inherit]
        fn end_insert_rows(self: Pin<&mut Self>);
        #[inherit]
        fn begin_remove_rows(self: Pin<&mut Self>, parent: &QModelIndex, first: i32, last: i32);
        #[inherit]
        fn end_remove_rows(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for BoardModel {}
}

const ROLES: [Role<Tile>; 5] = [
    ("face", |tile| (&i32::from(tile.piece.face)).into()),
    ("cell", |tile| (&place(tile.piece.cell)).into()),
    ("from", |tile| (&place(tile.piece.from)).into()),
    ("presence", |tile| (&tile.presence().repr).into()),
    ("mark", |tile| (&tile.mark.repr).into()),
];

#[derive(Clone, Copy, PartialEq)]
struct Tile {
    piece: Piece,
    mark: Mark,
}

#[derive(Default)]
pub struct BoardModelRust {
    columns: i32,
    rows: i32,
    cursor: QPointF,
    hint_line: QList<QVariant>,
    tiles: Vec<Tile>,
}

impl Tile {
    fn of(piece: Piece, table: &TileTable) -> Tile {
        let is_hinted = table.game.hint().is_some_and(|hint| hint.pair.contains(&piece.cell));
        let mark = match piece.is_on_board() {
            true if table.game.selected() == Some(piece.cell) => Mark::Selected,
            true if is_hinted || table.lit_face == Some(piece.face) => Mark::Hinted,
            _ => Mark::Plain,
        };
        Tile { piece, mark }
    }

    fn presence(&self) -> Presence {
        match self.piece.presence {
            game::Presence::Here => Presence::Here,
            game::Presence::Arriving => Presence::Arriving,
            game::Presence::Leaving => Presence::Leaving,
            game::Presence::Gone => Presence::Gone,
        }
    }
}

impl BoardModelRust {
    fn of(session: &mut Session) -> BoardModelRust {
        let Some(table) = &session.tiles else { return BoardModelRust::default() };
        let board = table.game.board();
        BoardModelRust {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            cursor: place(table.cursor),
            hint_line: table.game.hint().and_then(|hint| board.link(hint.pair)).as_ref().map(line).unwrap_or_default(),
            tiles: table.pieces.all().iter().map(|&piece| Tile::of(piece, table)).collect(),
        }
    }
}

impl cxx_qt::Initialize for qobject::BoardModel {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_board(self.as_mut());
        self.refresh();
    }
}

impl qobject::BoardModel {
    fn refresh(mut self: Pin<&mut Self>) {
        let BoardModelRust { columns, rows, cursor, hint_line, tiles } = look(BoardModelRust::of);
        if (columns, rows, &cursor, &hint_line) != (self.columns, self.rows, &self.cursor, &self.hint_line) {
            let mut own = self.as_mut().rust_mut();
            (own.columns, own.rows, own.cursor, own.hint_line) = (columns, rows, cursor, hint_line);
            self.as_mut().changed();
        }
        self.as_mut().replace_tiles(tiles);

        let news = look(|session| session.tiles.as_mut().map(|table| (table.motion.take(), table.shaken.take())));
        let (motion, shaken) = news.unwrap_or_default();
        match motion {
            Some(Motion::Dealt) => self.as_mut().dealt(),
            Some(Motion::Matched(link)) => self.as_mut().matched(&line(&link)),
            Some(Motion::Rearranged) => self.as_mut().rearranged(),
            None => {}
        }
        if let Some([first, second]) = shaken {
            self.blocked(&place(first), &place(second));
        }
    }

    /// Touches only the rows that differ. Even a new deal keeps the delegates that it can use.
    fn replace_tiles(mut self: Pin<&mut Self>, tiles: Vec<Tile>) {
        let (root, old, new) = (QModelIndex::default(), self.tiles.len(), tiles.len());
        if new < old {
            self.as_mut().begin_remove_rows(&root, int(new), int(old - 1));
            self.as_mut().rust_mut().tiles.truncate(new);
            self.as_mut().end_remove_rows();
        }
        for (row, &tile) in tiles.iter().enumerate().take(old) {
            if self.tiles[row] != tile {
                self.as_mut().rust_mut().tiles[row] = tile;
                let index = self.index(int(row), 0, &root);
                self.as_mut().data_changed(&index, &index, &QList::default());
            }
        }
        if new > old {
            self.as_mut().begin_insert_rows(&root, int(old), int(new - 1));
            self.as_mut().rust_mut().tiles = tiles;
            self.end_insert_rows();
        }
    }

    fn select(&self, row: i32, column: i32) {
        if let Some(cell) = cell(row, column) {
            act(|session| session.play(Command::Select(cell)));
        }
    }

    fn light_face(&self, row: i32, column: i32) {
        if let Some(cell) = cell(row, column) {
            act(|session| session.light_face(cell));
        }
    }

    fn deselect(&self) -> bool {
        act(Session::deselect)
    }

    fn select_at_cursor(&self) {
        act(Session::select_at_cursor);
    }

    fn move_cursor(&self, down: i32, right: i32, jump: bool) {
        act(|session| session.move_cursor(down.signum() as i8, right.signum() as i8, jump));
    }

    fn row_count(&self, _parent: &QModelIndex) -> i32 {
        int(self.tiles.len())
    }

    fn data(&self, index: &QModelIndex, role: i32) -> QVariant {
        roles::value(&ROLES, role, &self.tiles, index)
    }

    fn role_names(&self) -> QHash<QHashPair_i32_QByteArray> {
        roles::names(&ROLES)
    }
}

fn cell(row: i32, column: i32) -> Option<Cell> {
    Some(Cell { row: row.try_into().ok()?, column: column.try_into().ok()? })
}

fn place(cell: Cell) -> QPointF {
    point(cell.column, cell.row)
}

fn line(link: &Link) -> QList<QVariant> {
    points(link.points.iter().map(|corner| point(corner.column, corner.row)))
}
