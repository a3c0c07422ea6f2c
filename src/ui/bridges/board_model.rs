//! The tiles and stones at one seat, one row each. A tile keeps its row while it slides, so QML can animate it.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QHash, QHashPair_i32_QByteArray, QList, QModelIndex, QPointF, QVariant};

use crate::ui::convert::{cell, cell_point, cell_points, int, key, line, point, seat};
use crate::ui::follow::{Follower, follow_as_model, has_changed};
use crate::ui::live_session::{play_at_seat, read};
use crate::ui::roles::{self, Role};
use lianliankan_core::events::{Event, SeatEvent, Topic};
use lianliankan_core::games::{self, Cover, Piece, Seat, SeatInput};
use lianliankan_core::rules::board::{self, Cell};
use lianliankan_core::rules::tile_game::Event::{Attacked, Dealt, Matched, Redone, Rewound, Shuffled, Undone};
use lianliankan_core::rules::tile_game::{Attack, Match};
use qobject::{Kind, Mark, Presence};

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
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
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
    enum Kind {
        Ordinary,
        Stone,
        Ice,
        Key,
        Lock,
        Veil,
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
        /// A match has freed these tiles of their `ice`, `lock` or `veil`.
        #[qsignal]
        fn freed(self: Pin<&mut Self>, obstacle: &QString, cells: &QList_QVariant);
        #[qsignal]
        fn keys_taken(self: Pin<&mut Self>, cells: &QList_QVariant);
        #[qsignal]
        fn rescued(self: Pin<&mut Self>, cells: &QList_QVariant);
        #[qsignal]
        fn blocked(self: Pin<&mut Self>, first: &QPointF, second: &QPointF);
        /// A click was refused. `line` leads from the first tile to `obstacle`, and is empty where the click was on it.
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

        /// Says where the player points, which may be off the board. Under Fog, only the faces around there show.
        #[qinvokable]
        fn look_at(self: Pin<&mut Self>, row: i32, column: i32);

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

const ROLES: [Role<Tile>; 8] = [
    ("face", |tile| (&tile.shown_face()).into()),
    ("kind", |tile| (&tile.kind().repr).into()),
    ("isInFog", |tile| (&(tile.cover == Some(Cover::Fog))).into()),
    ("isToRescue", |tile| (&tile.is_to_rescue).into()),
    ("cell", |tile| (&cell_point(tile.piece.cell)).into()),
    ("from", |tile| (&cell_point(tile.piece.from)).into()),
    ("presence", |tile| (&tile.presence().repr).into()),
    ("mark", |tile| (&tile.mark.repr).into()),
];

#[derive(Clone, Copy, PartialEq)]
struct Tile {
    piece: Piece,
    mark: Mark,
    cover: Option<Cover>,
    is_to_rescue: bool,
}

#[derive(Default)]
pub struct BoardModelRust {
    seat: i32,
    /// The row and column at which the player points, once the view has said so.
    sight: Option<[i32; 2]>,
    columns: i32,
    rows: i32,
    cursor: QPointF,
    hint_line: QList<QVariant>,
    tiles: Vec<Tile>,
}

impl Tile {
    fn of(piece: Piece, seat: &Seat, sight: Option<[i32; 2]>) -> Tile {
        let mark = if !piece.is_on_board() {
            Mark::Plain
        } else if seat.pointer.selected == Some(piece.cell) {
            Mark::Selected
        } else if seat.is_hinted(piece.cell) {
            Mark::Hinted
        } else if seat.is_lit(piece.cell) {
            Mark::Twin
        } else {
            Mark::Plain
        };
        let is_to_rescue = seat.game.marked_cells().contains(&piece.cell);
        Tile { piece, mark, cover: seat.cover_of(&piece, sight), is_to_rescue }
    }

    /// A stone has face 0, and a tile whose face is hidden has -1, so that QML has nothing to give away.
    fn shown_face(&self) -> i32 {
        if self.cover.is_some() { -1 } else { self.piece.spot.face().map_or(0, i32::from) }
    }

    fn kind(&self) -> Kind {
        match self.piece.spot.mark() {
            board::Mark::Gap | board::Mark::Tile => Kind::Ordinary,
            board::Mark::Stone => Kind::Stone,
            board::Mark::Ice => Kind::Ice,
            board::Mark::Key => Kind::Key,
            board::Mark::Lock => Kind::Lock,
            board::Mark::Veil => Kind::Veil,
        }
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
    fn of(seat: &Seat, sight: Option<[i32; 2]>) -> BoardModelRust {
        let board = seat.game.board();
        BoardModelRust {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            cursor: cell_point(seat.pointer.cursor),
            hint_line: seat.game.hint().and_then(|hint| board.link(hint.pair)).as_ref().map(line).unwrap_or_default(),
            tiles: seat.pieces.all().iter().map(|&piece| Tile::of(piece, seat, sight)).collect(),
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
        // Fog lifts with a tick of the clock.
        let is_foggy = self.tiles.iter().any(|tile| tile.cover == Some(Cover::Fog));
        if !own.is_empty() || is_foggy || has_changed(events, Topic::Navigation) {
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
        let fields = read(|session| seat(session, self.seat).map(|seat| BoardModelRust::of(seat, self.sight)));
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

    fn look_at(mut self: Pin<&mut Self>, row: i32, column: i32) {
        self.as_mut().rust_mut().sight = Some([row, column]);
        if read(|session| seat(session, self.seat).is_some_and(|seat| seat.game.clock().fog_ms > 0)) {
            self.refresh();
        }
    }

    fn animate_pair(self: Pin<&mut Self>, pair: [Cell; 2], link: Option<&board::Link>) {
        match link {
            Some(link) => self.matched(&line(link)),
            None => self.bombed(&cell_points(pair)),
        }
    }

    fn animate_match(mut self: Pin<&mut Self>, matched: &Match) {
        self.as_mut().animate_pair(matched.pair, matched.link.as_ref());
        if !matched.keys.is_empty() {
            self.as_mut().keys_taken(&cell_points(matched.keys.iter().copied()));
        }
        if !matched.rescued.is_empty() {
            self.as_mut().rescued(&cell_points(matched.rescued.iter().copied()));
        }
        for obstacle in board::Mark::OBSTACLES {
            let cells = matched.freed_of(obstacle);
            if !cells.is_empty() {
                self.as_mut().freed(&key(obstacle), &cell_points(cells));
            }
        }
    }

    fn animate(mut self: Pin<&mut Self>, event: &SeatEvent) {
        match event {
            SeatEvent::Shown | SeatEvent::Played(Dealt) => self.dealt(),
            SeatEvent::Played(Matched(matched)) => self.animate_match(matched),
            SeatEvent::PickedObstacle(cell, _) => {
                self.as_mut().blocked(&cell_point(*cell), &cell_point(*cell));
                self.refused(&QList::default(), &cell_point(*cell));
            }
            SeatEvent::Replayed(pair, link) => self.animate_pair(*pair, link.as_ref()),
            // A shuffle at a dead end joins the motion of the move that led there.
            SeatEvent::Played(Shuffled { at_dead_end: false } | Undone | Redone | Rewound { .. })
            | SeatEvent::Rearranged => self.rearranged(),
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
