//! The clock of one seat of the present game, and its combo's timer.

use std::pin::Pin;

use cxx_qt::CxxQtType;

use crate::ui::convert::{int, seat};
use crate::ui::follow::{Snapshot, show_snapshot};
use lianliankan_core::events::{Event, SeatEvent, Topic};
use lianliankan_core::rules::tile_game::COMBO_WINDOW_MS;
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(i32, seat, READ, WRITE = set_seat, NOTIFY = changed)]
        #[qproperty(i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, limit, READ, NOTIFY = changed)]
        #[qproperty(bool, running, READ, NOTIFY = changed)]
        #[qproperty(bool, urgent, READ, NOTIFY = changed)]
        #[qproperty(bool, foggy, READ, NOTIFY = changed)]
        #[qproperty(i32, frozen_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, multiplier, READ, NOTIFY = changed)]
        #[qproperty(i32, combo, READ, NOTIFY = changed)]
        #[qproperty(i32, combo_ms, READ, NOTIFY = changed)]
        #[qproperty(i32, combo_window_ms, READ, NOTIFY = changed)]
        #[qproperty(bool, has_ghost, READ, NOTIFY = changed)]
        #[qproperty(bool, is_friends_ghost, READ, NOTIFY = changed)]
        #[qproperty(i32, ghost_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, own_pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, ghost_pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, lead_seconds, READ, NOTIFY = changed)]
        type Clock = super::ClockRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_seat(self: Pin<&mut Self>, seat: i32);
    }

    impl cxx_qt::Initialize for Clock {}
}

#[derive(Default, PartialEq)]
pub struct ClockRust {
    seat: i32,
    seconds: i32,
    /// The time limit, or 0 for a clock that counts up.
    limit: i32,
    running: bool,
    urgent: bool,
    foggy: bool,
    frozen_seconds: i32,
    /// The factor by which the combo multiplies points.
    multiplier: i32,
    /// The combo's length, or 0 while there is no combo to show.
    combo: i32,
    combo_ms: i32,
    combo_window_ms: i32,
    has_ghost: bool,
    /// Whether the ghost is a friend's, and not the player's best.
    is_friends_ghost: bool,
    /// The ghost's whole time.
    ghost_seconds: i32,
    /// The pairs of the whole board, of which the player and the ghost have each done some.
    pairs: i32,
    own_pairs: i32,
    ghost_pairs: i32,
    /// How far the player is ahead of the ghost, or behind it if this is negative.
    lead_seconds: i32,
}

impl Snapshot for ClockRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::Seat(
                index,
                SeatEvent::Played(_) | SeatEvent::Shown | SeatEvent::Ticked { .. } | SeatEvent::ComboEnded,
            ) => int(*index) == self.seat,
            _ => matches!(event, Event::Changed(Topic::Navigation | Topic::Settings)),
        }
    }

    fn read(&self, session: &Session) -> ClockRust {
        let Some(seat) = seat(session, self.seat) else { return ClockRust { seat: self.seat, ..ClockRust::default() } };
        let race = seat.ghost_race(session.profile().settings.show_ghost);
        ClockRust {
            seat: self.seat,
            seconds: int(seat.game.clock().shown_seconds()),
            limit: seat.game.time_limit().map_or(0, int),
            running: seat.clock_is_running(),
            urgent: seat.game.clock().is_nearly_out(),
            foggy: seat.game.clock().fog_ms > 0 && !seat.game.is_over(),
            frozen_seconds: int(seat.game.clock().frozen_seconds()),
            multiplier: int(seat.game.multiplier()),
            combo: seat.game.combo().shown_ms().map_or(0, |_| int(seat.game.combo().length())),
            combo_ms: seat.game.combo().shown_ms().map_or(0, int),
            combo_window_ms: int(COMBO_WINDOW_MS),
            has_ghost: race.is_some(),
            is_friends_ghost: race.is_some_and(|race| race.is_friends),
            ghost_seconds: race.map_or(0, |race| int(race.ghost_ms / 1000)),
            pairs: race.map_or(0, |race| int(race.pairs)),
            own_pairs: race.map_or(0, |race| int(race.own_pairs)),
            ghost_pairs: race.map_or(0, |race| int(race.ghost_pairs)),
            lead_seconds: race.map_or(0, |race| race.lead_seconds),
        }
    }
}

show_snapshot!(qobject::Clock);

impl qobject::Clock {
    fn set_seat(mut self: Pin<&mut Self>, seat: i32) {
        self.as_mut().rust_mut().seat = seat;
        self.refresh();
    }
}
