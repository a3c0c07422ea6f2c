//! The tiles and stones at one seat, one row each. A tile keeps its row while it slides, so QML can animate it.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QList, QModelIndex, QPointF, QVariant};

use crate::ui::convert::{int, point, points, seat};
use crate::ui::follow::{Follower, follow_as_model, has_changed};
use crate::ui::live_session::{play_at_seat, read};
use crate::ui::roles::{self, Role};
use lianliankan_core::events::{Event, SeatEvent, Topic};
use lianliankan_core::games::{self, Piece, Seat, SeatInput};
use lianliankan_core::rules::board::{Cell, Link, Spot};
use lianliankan_core::rules::tile_game::Attack;
use lianliankan_core::rules::tile_game::Event::{Attacked, Dealt, Matched, Redone, Rewound, Shuffled, Undone};
use qobject::{Mark, Presence};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!(<QtCore/QAbstractListModel>);
        type QAbstractListModel = crate::ui::platform::QAbstractListModel;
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
        Twin,
    }

    #[auto_cxx_name]
    unsafe extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[base = QAbstractListModel]
        #[qproperty(i32, seat, READ, WRITE = set_seat, NOTIFY = changed)]
        #[qproperty(i32, columns, READ, NOTIFY = changed)]
        #[qproperty(i32, rows, READ, NOTIFY = changed)]
        #[qproperty(QPointF, cursor, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, hint_line, READ, NOTIFY = changed)]
        type BoardModel = super::BoardModelRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_seat(self: Pin<&mut Self>, seat: i32);
        #[qsignal]
        fn dealt(self: Pin<&mut Self>);
        #[qsignal]
        fn matched(self: Pin<&mut Self>, line: &QList_QVariant);
        #[qsignal]
        fn rearranged(self: Pin<&mut Self>);
        #[qsignal]
        fn bombed(self: Pin<&mut Self>, cells: &QList_QVariant);
        #[qsignal]
        fn thawed(self: Pin<&mut Self>, cells: &QList_QVariant);
        #[qsignal]
        fn blocked(self: Pin<&mut Self>, first: &QPointF, second: &QPointF);
        /// A click was refused. `line` leads from the first tile to `obstacle`, and is empty for a stone or an iced tile.
        #[qsignal]
        fn refused(self: Pin<&mut Self>, line: &QList_QVariant, obstacle: &QPointF);

        #[qinvokable]
        fn select(&self, row: i32, column: i32);
        #[qinvokable]
        fn light_face(&self, row: i32, column: i32);
        /// Clears the selection, and returns whether anything was selected or lit.
        #[qinvokable]
        fn deselect(&self) -> bool;
        #[qinvokable]
        fn select_at_cursor(&self);
        #[qinvokable]
        fn move_cursor(&self, down: i32, right: i32, jump: bool);

        /// Returns whether Fog hides a face at this offset from where the player points.
        #[qinvokable]
        fn is_in_fog(&self, rows: i32, columns: i32) -> bool;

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

const ROLES: [Role<Tile>; 6] = [
    // A stone has face 0.
    ("face", |tile| (&tile.piece.spot.face().map_or(0, i32::from)).into()),
    ("isIced", |tile| (&matches!(tile.piece.spot, Spot::Iced(_))).into()),
    ("cell", |tile| (&cell_point(tile.piece.cell)).into()),
    ("from", |tile| (&cell_point(tile.piece.from)).into()),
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
    seat: i32,
    columns: i32,
    rows: i32,
    cursor: QPointF,
    hint_line: QList<QVariant>,
    tiles: Vec<Tile>,
}

impl Tile {
    fn of(piece: Piece, seat: &Seat) -> Tile {
        let is_hinted = seat.game.hint().is_some_and(|hint| hint.pair.contains(&piece.cell));
        let is_lit = seat.pointer.lit_face.is_some_and(|lit| piece.spot.face() == Some(lit));
        let mark = if !piece.is_on_board() {
            Mark::Plain
        } else if seat.pointer.selected == Some(piece.cell) {
            Mark::Selected
        } else if is_hinted {
            Mark::Hinted
        } else if is_lit {
            Mark::Twin
        } else {
            Mark::Plain
        };
        Tile { piece, mark }
    }

    fn presence(&self) -> Presence {
        match self.piece.presence {
            games::Presence::Here => Presence::Here,
            games::Presence::Arriving => Presence::Arriving,
            games::Presence::Leaving => Presence::Leaving,
            games::Presence::Gone => Presence::Gone,
        }
    }
}

impl BoardModelRust {
    fn of(seat: &Seat) -> BoardModelRust {
        let board = seat.game.board();
        BoardModelRust {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            cursor: cell_point(seat.pointer.cursor),
            hint_line: seat.game.hint().and_then(|hint| board.link(hint.pair)).as_ref().map(line).unwrap_or_default(),
            tiles: seat.pieces.all().iter().map(|&piece| Tile::of(piece, seat)).collect(),
            ..BoardModelRust::default()
        }
    }
}

impl cxx_qt::Initialize for qobject::BoardModel {
    fn initialize(mut self: Pin<&mut Self>) {
        follow_as_model(self.as_mut());
        self.refresh();
    }
}

impl Follower for qobject::BoardModel {
    fn on_events(mut self: Pin<&mut Self>, events: &[Event]) {
        let own: Vec<&SeatEvent> = events
            .iter()
            .filter_map(|event| match event {
                Event::Seat(_, SeatEvent::Ticked { .. } | SeatEvent::ComboEnded) => None,
                Event::Seat(index, event) if int(*index) == self.seat => Some(event),
                _ => None,
            })
            .collect();
        if !own.is_empty() || has_changed(events, Topic::Navigation) {
            self.as_mut().refresh();
        }
        for event in own {
            self.as_mut().animate(event);
        }
    }
}

impl qobject::BoardModel {
    fn set_seat(mut self: Pin<&mut Self>, seat: i32) {
        self.as_mut().rust_mut().seat = seat;
        self.refresh();
    }

    fn refresh(mut self: Pin<&mut Self>) {
        let fields = read(|session| seat(session, self.seat).map(BoardModelRust::of));
        let BoardModelRust { columns, rows, cursor, hint_line, tiles, .. } = fields.unwrap_or_default();
        if (columns, rows, &cursor, &hint_line) != (self.columns, self.rows, &self.cursor, &self.hint_line) {
            let mut own = self.as_mut().rust_mut();
            own.columns = columns;
            own.rows = rows;
            own.cursor = cursor;
            own.hint_line = hint_line;
            self.as_mut().changed();
        }
        self.replace_tiles(tiles);
    }

    fn is_in_fog(&self, rows: i32, columns: i32) -> bool {
        read(|session| seat(session, self.seat).is_some_and(|seat| seat.game.is_in_fog(rows, columns)))
    }

    fn animate(mut self: Pin<&mut Self>, event: &SeatEvent) {
        match event {
            SeatEvent::Shown | SeatEvent::Played(Dealt) => self.dealt(),
            SeatEvent::Played(Matched(matched)) => {
                match &matched.link {
                    Some(link) => self.as_mut().matched(&line(link)),
                    None => self.as_mut().bombed(&points(matched.pair.map(cell_point))),
                }
                if !matched.thawed.is_empty() {
                    self.thawed(&points(matched.thawed.iter().copied().map(cell_point)));
                }
            }
            SeatEvent::PickedObstacle(cell, _) => {
                self.as_mut().blocked(&cell_point(*cell), &cell_point(*cell));
                self.refused(&QList::default(), &cell_point(*cell));
            }
            SeatEvent::Replayed(link) => self.matched(&line(link)),
            // A shuffle at a dead end joins the motion of the move that led there.
            SeatEvent::Played(Shuffled { at_dead_end: false } | Undone | Redone | Rewound { .. })
            | SeatEvent::Corrected
            | SeatEvent::ReplayEnded => self.rearranged(),
            SeatEvent::Played(Attacked(Attack::Mirror | Attack::Extra)) => self.rearranged(),
            SeatEvent::Blocked([first, second], obstruction) => {
                self.as_mut().blocked(&cell_point(*first), &cell_point(*second));
                if let Some(end) = obstruction.line.points.last() {
                    self.refused(&line(&obstruction.line), &point(end.column, end.row));
                }
            }
            _ => {}
        }
    }

    /// Updates only the rows that differ, so that even a new deal keeps the delegates that it can use.
    fn replace_tiles(mut self: Pin<&mut Self>, tiles: Vec<Tile>) {
        let root = QModelIndex::default();
        let old = self.tiles.len();
        let new = tiles.len();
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
            play_at_seat(self.seat, SeatInput::Select(cell));
        }
    }

    fn light_face(&self, row: i32, column: i32) {
        if let Some(cell) = cell(row, column) {
            play_at_seat(self.seat, SeatInput::LightFace(cell));
        }
    }

    fn deselect(&self) -> bool {
        let had_marks = read(|session| seat(session, self.seat).is_some_and(|seat| seat.pointer.has_marks()));
        play_at_seat(self.seat, SeatInput::Deselect);
        had_marks
    }

    fn select_at_cursor(&self) {
        play_at_seat(self.seat, SeatInput::SelectAtCursor);
    }

    fn move_cursor(&self, down: i32, right: i32, jump: bool) {
        play_at_seat(self.seat, SeatInput::MoveCursor { down: down.signum() as i8, right: right.signum() as i8, jump });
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

fn cell_point(cell: Cell) -> QPointF {
    point(cell.column, cell.row)
}

fn line(link: &Link) -> QList<QVariant> {
    points(link.points.iter().map(|corner| point(corner.column, corner.row)))
}
