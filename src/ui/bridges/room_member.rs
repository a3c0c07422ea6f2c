//! The member at one seat of a room, and their standing.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QPointF, QString};

use crate::ui::convert::{from_key, int, key, nowhere, point, room_game};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{edit_room, play_in_room, read};
use crate::ui::words;
use lianliankan_core::events::{Event, RoomEvent};
use lianliankan_core::games::RoomInput;
use lianliankan_core::games::room::SeatView;
use lianliankan_core::rules::round::{Edit, PlayerId};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(i32, seat, READ, WRITE = set_seat, NOTIFY = changed)]
        #[qproperty(QString, name, READ, NOTIFY = changed)]
        #[qproperty(i32, face, READ, NOTIFY = changed)]
        #[qproperty(QString, level, READ, NOTIFY = changed)]
        #[qproperty(bool, is_own, READ, NOTIFY = changed)]
        #[qproperty(bool, is_at_keyboard, READ, NOTIFY = changed)]
        #[qproperty(bool, is_blue, READ, NOTIFY = changed)]
        #[qproperty(bool, is_host, READ, NOTIFY = changed)]
        #[qproperty(bool, is_ready, READ, NOTIFY = changed)]
        #[qproperty(bool, is_away, READ, NOTIFY = changed)]
        #[qproperty(i32, wins, READ, NOTIFY = changed)]
        #[qproperty(i32, head_start, READ, NOTIFY = changed)]
        #[qproperty(i32, mark, READ, NOTIFY = changed)]
        #[qproperty(QPointF, selected, READ, NOTIFY = changed)]
        #[qproperty(i32, tiles_left, READ, NOTIFY = changed)]
        #[qproperty(i32, pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, rank, READ, NOTIFY = changed)]
        #[qproperty(i32, combo, READ, NOTIFY = changed)]
        #[qproperty(bool, is_out, READ, NOTIFY = changed)]
        #[qproperty(bool, is_fogged, READ, NOTIFY = changed)]
        #[qproperty(i32, idle_seconds, READ, NOTIFY = changed)]
        #[qproperty(QString, threat, READ, NOTIFY = changed)]
        #[qproperty(QString, threat_from, READ, NOTIFY = changed)]
        #[qproperty(bool, can_be_hit, READ, NOTIFY = changed)]
        #[qproperty(bool, is_target, READ, NOTIFY = changed)]
        #[qproperty(bool, is_aimed_at, READ, NOTIFY = changed)]
        #[qproperty(bool, has_won, READ, NOTIFY = changed)]
        type RoomMember = super::RoomMemberRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_seat(self: Pin<&mut Self>, seat: i32);

        /// Aims the player's attacks at this seat, or makes a watcher follow it.
        #[qinvokable]
        fn aim(&self);
        #[qinvokable]
        fn choose_level(&self, level: &QString);
        #[qinvokable]
        fn set_head_start(&self, pairs: i32);
        #[qinvokable]
        fn change_team(&self);
        #[qinvokable]
        fn remove(&self);
    }

    impl cxx_qt::Initialize for RoomMember {}
}

#[derive(Default, PartialEq)]
pub struct RoomMemberRust {
    /// The seat's place, counted from the player's own or from the one that a watcher follows.
    seat: i32,
    name: QString,
    /// The portrait among the animal tiles, or 0 for none.
    face: i32,
    /// A person has no level.
    level: QString,
    is_own: bool,
    is_at_keyboard: bool,
    is_blue: bool,
    is_host: bool,
    is_ready: bool,
    is_away: bool,
    wins: i32,
    head_start: i32,
    /// The index of the seat's colour and mark on a shared board.
    mark: i32,
    /// The cell that another member has selected on a shared board.
    selected: QPointF,
    tiles_left: i32,
    pairs: i32,
    /// The position in the standings, from 1.
    rank: i32,
    combo: i32,
    is_out: bool,
    is_fogged: bool,
    /// The seconds until the member is out for idling, or -1 if that is far off.
    idle_seconds: i32,
    /// The attack that is on its way.
    threat: QString,
    /// The name of whoever threw the attack, which is empty if the player did.
    threat_from: QString,
    can_be_hit: bool,
    is_target: bool,
    is_aimed_at: bool,
    has_won: bool,
}

impl Snapshot for RoomMemberRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Room(RoomEvent::Changed) | Event::Changed(_))
    }

    fn read(&self, session: &Session) -> RoomMemberRust {
        let Some(view) = self.view(session) else {
            return RoomMemberRust {
                seat: self.seat,
                idle_seconds: -1,
                selected: nowhere(),
                ..RoomMemberRust::default()
            };
        };
        let member = &view.member;
        RoomMemberRust {
            seat: self.seat,
            name: words::member(member).into(),
            face: member.rival.map_or(member.face, |rival| rival.persona.face()).into(),
            level: key(member.rival.map(|rival| rival.level)),
            is_own: view.is_own,
            is_at_keyboard: member.at_keyboard,
            is_blue: member.blue,
            is_host: member.id == PlayerId::HOST,
            is_ready: member.ready,
            is_away: member.away,
            wins: int(member.wins),
            head_start: member.head_start.into(),
            mark: int(view.seat),
            selected: view.selected.map_or_else(nowhere, |cell| point(cell.column, cell.row)),
            tiles_left: int(view.tiles_left),
            pairs: int(view.pairs),
            rank: int(view.rank + 1),
            combo: int(view.combo),
            is_out: view.is_out,
            is_fogged: view.is_fogged,
            idle_seconds: view.idle_seconds.map_or(-1, int),
            threat: key(view.threat),
            threat_from: view.thrower.as_ref().map(words::member).unwrap_or_default().into(),
            can_be_hit: view.can_be_hit,
            is_target: view.is_target,
            is_aimed_at: view.is_aimed_at,
            has_won: view.has_won,
        }
    }
}

show_snapshot!(qobject::RoomMember);

impl RoomMemberRust {
    fn view(&self, session: &Session) -> Option<SeatView> {
        room_game(session)?.seat_view(self.seat.try_into().ok()?)
    }

    fn edit(&self, edit: impl FnOnce(PlayerId) -> Edit) {
        if let Some(view) = read(|session| self.view(session)) {
            edit_room(edit(view.member.id));
        }
    }
}

impl qobject::RoomMember {
    fn set_seat(mut self: Pin<&mut Self>, seat: i32) {
        self.as_mut().rust_mut().seat = seat;
        self.refresh();
    }

    fn aim(&self) {
        play_in_room(RoomInput::Aim(self.seat.try_into().ok()));
    }

    fn choose_level(&self, level: &QString) {
        if let Some(level) = from_key(level) {
            self.edit(|id| Edit::SetLevel(id, level));
        }
    }

    fn set_head_start(&self, pairs: i32) {
        self.edit(|id| Edit::SetHeadStart(id, pairs.try_into().unwrap_or_default()));
    }

    fn change_team(&self) {
        self.edit(Edit::ChangeTeam);
    }

    fn remove(&self) {
        self.edit(Edit::Remove);
    }
}
