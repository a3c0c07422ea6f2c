//! The contestant at one seat of a duel, and their standing.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::QString;

use crate::ui::convert::{from_key, int, key};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::play_duel;
use crate::ui::words;
use lianliankan_core::events::{DuelEvent, Event};
use lianliankan_core::games::DuelInput;
use lianliankan_core::games::duel::Duel;
use lianliankan_core::rules::duel::Edit;
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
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
        #[qproperty(bool, is_blue, READ, NOTIFY = changed)]
        #[qproperty(bool, is_host, READ, NOTIFY = changed)]
        #[qproperty(bool, is_ready, READ, NOTIFY = changed)]
        #[qproperty(bool, is_away, READ, NOTIFY = changed)]
        #[qproperty(i32, wins, READ, NOTIFY = changed)]
        #[qproperty(i32, tiles_left, READ, NOTIFY = changed)]
        #[qproperty(i32, rank, READ, NOTIFY = changed)]
        #[qproperty(i32, combo, READ, NOTIFY = changed)]
        #[qproperty(bool, is_out, READ, NOTIFY = changed)]
        #[qproperty(i32, idle_seconds, READ, NOTIFY = changed)]
        #[qproperty(QString, threat, READ, NOTIFY = changed)]
        #[qproperty(QString, threat_from, READ, NOTIFY = changed)]
        #[qproperty(bool, can_be_hit, READ, NOTIFY = changed)]
        #[qproperty(bool, is_target, READ, NOTIFY = changed)]
        #[qproperty(bool, is_aimed_at, READ, NOTIFY = changed)]
        #[qproperty(bool, has_won, READ, NOTIFY = changed)]
        type Racer = super::RacerRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_seat(self: Pin<&mut Self>, seat: i32);

        #[qinvokable]
        fn aim(&self);
        #[qinvokable]
        fn choose_level(&self, level: &QString);
        #[qinvokable]
        fn change_team(&self);
        #[qinvokable]
        fn remove(&self);
    }

    impl cxx_qt::Initialize for Racer {}
}

#[derive(Default, PartialEq)]
pub struct RacerRust {
    seat: i32,
    name: QString,
    /// A computer rival's face among the animal tiles. A person has face 0 and no level.
    face: i32,
    level: QString,
    is_blue: bool,
    is_host: bool,
    is_ready: bool,
    is_away: bool,
    wins: i32,
    tiles_left: i32,
    /// The position in the race, from 1.
    rank: i32,
    combo: i32,
    is_out: bool,
    /// The seconds until the contestant is out for idling, or -1 if that is far off.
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

impl Snapshot for RacerRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Duel(DuelEvent::Changed) | Event::Changed(_))
    }

    fn read(&self, session: &Session) -> RacerRust {
        let found = session.game().and_then(|game| game.of_kind::<Duel>()?.contestant(self.seat_index()));
        let Some(racer) = found else { return RacerRust { seat: self.seat, idle_seconds: -1, ..RacerRust::default() } };
        let member = &racer.member;
        let (threat, thrower) = racer.threat.unzip();
        RacerRust {
            seat: self.seat,
            name: words::member(member).into(),
            face: member.rival.map_or(0, |rival| rival.persona.face().into()),
            level: key(member.rival.map(|rival| rival.level)),
            is_blue: member.blue,
            is_host: racer.is_host,
            is_ready: member.ready,
            is_away: member.away,
            wins: int(member.wins),
            tiles_left: int(racer.tiles_left),
            rank: int(racer.rank + 1),
            combo: int(racer.combo),
            is_out: racer.is_out,
            idle_seconds: racer.idle_seconds.map_or(-1, int),
            threat: key(threat),
            threat_from: thrower.flatten().as_ref().map(words::member).unwrap_or_default().into(),
            can_be_hit: racer.can_be_hit,
            is_target: racer.is_target,
            is_aimed_at: racer.is_aimed_at,
            has_won: racer.has_won,
        }
    }
}

show_snapshot!(qobject::Racer);

impl RacerRust {
    fn seat_index(&self) -> usize {
        self.seat.try_into().unwrap_or(u8::MAX.into())
    }
}

impl qobject::Racer {
    fn set_seat(mut self: Pin<&mut Self>, seat: i32) {
        self.as_mut().rust_mut().seat = seat;
        self.refresh();
    }

    fn aim(&self) {
        play_duel(DuelInput::Aim(Some(self.seat_index())));
    }

    fn choose_level(&self, level: &QString) {
        if let Some(level) = from_key(level) {
            play_duel(DuelInput::Edit(Edit::SetLevel(self.seat_index(), level)));
        }
    }

    fn change_team(&self) {
        play_duel(DuelInput::Edit(Edit::ChangeTeam(self.seat_index())));
    }

    fn remove(&self) {
        play_duel(DuelInput::Edit(Edit::Remove(self.seat_index())));
    }
}
