//! The tile game's clock.

use std::pin::Pin;

use super::convert::int;
use super::hub::renew;
use crate::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_clock(object: Pin<&mut Clock>);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, limit, READ, NOTIFY = changed)]
        #[qproperty(bool, running, READ, NOTIFY = changed)]
        #[qproperty(bool, urgent, READ, NOTIFY = changed)]
        type Clock = super::ClockRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for Clock {}
}

#[derive(Default, PartialEq)]
pub struct ClockRust {
    seconds: i32,
    /// 0 for a clock that counts up.
    limit: i32,
    running: bool,
    urgent: bool,
}

impl ClockRust {
    fn of(session: &mut Session) -> ClockRust {
        session.game().map_or_else(ClockRust::default, |game| ClockRust {
            seconds: int(game.clock().shown_seconds()),
            limit: game.time_limit().map_or(0, int),
            running: game.clock_is_running(),
            urgent: game.clock().is_nearly_out(),
        })
    }
}

impl cxx_qt::Initialize for qobject::Clock {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_clock(self.as_mut());
        self.refresh();
    }
}

impl qobject::Clock {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), ClockRust::of) {
            self.changed();
        }
    }
}
