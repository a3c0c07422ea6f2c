//! Messages for the player: passing ones as signals, and problems as a list until each is dismissed.

use std::collections::VecDeque;
use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::QString;

use crate::ui::convert::int;
use crate::ui::follow::{Follower, follow};
use crate::ui::words;
use lianliankan_core::events::{Event, Notice, OWN_SEAT, RoomEvent, SeatEvent};
use lianliankan_core::rules::tile_game;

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
        #[qml_singleton]
        #[qproperty(QString, problem, READ, NOTIFY = changed)]
        #[qproperty(i32, problem_count, READ, NOTIFY = changed)]
        type Notices = super::NoticesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        /// Carries text for a screen reader, which includes every message that is shown.
        #[qsignal]
        fn spoken(self: Pin<&mut Self>, text: &QString);
        #[qsignal]
        fn shown(self: Pin<&mut Self>, text: &QString, icon: &QString);

        #[qinvokable]
        fn dismiss_problem(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for Notices {}
}

#[derive(Default)]
pub struct NoticesRust {
    problems: VecDeque<Notice>,
    /// The text of the newest problem, in the present language.
    problem: QString,
    problem_count: i32,
}

impl cxx_qt::Initialize for qobject::Notices {
    fn initialize(self: Pin<&mut Self>) {
        follow(self);
    }
}

impl Follower for qobject::Notices {
    fn on_events(mut self: Pin<&mut Self>, events: &[Event]) {
        let mut speech = Vec::new();
        for event in events {
            if let Event::Notice(notice) = event {
                let problems = &mut self.as_mut().rust_mut().get_mut().problems;
                problems.retain(|older| older != notice && !notice.settles(older));
                if notice.is_problem() {
                    problems.push_back(notice.clone());
                }
            }
            if let Some(text) = words::shown(event) {
                if !matches!(event, Event::Notice(notice) if notice.is_problem()) {
                    self.as_mut().shown(&QString::from(&text), &icon(event).into());
                }
                speech.push(text);
            }
            speech.extend(words::spoken(event));
        }
        if !speech.is_empty() {
            self.as_mut().spoken(&speech.join(" ").into());
        }
        self.show_problem();
    }
}

impl qobject::Notices {
    fn dismiss_problem(mut self: Pin<&mut Self>) {
        self.as_mut().rust_mut().problems.pop_back();
        self.show_problem();
    }

    fn show_problem(mut self: Pin<&mut Self>) {
        let problem = QString::from(self.problems.back().map(words::notice).unwrap_or_default());
        let count = int(self.problems.len());
        if (&problem, count) != (&self.problem, self.problem_count) {
            let mut own = self.as_mut().rust_mut();
            own.problem = problem;
            own.problem_count = count;
            self.changed();
        }
    }
}

fn icon(event: &Event) -> &'static str {
    match event {
        Event::Seat(OWN_SEAT, SeatEvent::Played(played)) => match played {
            tile_game::Event::Shuffled { .. } => "shuffle",
            tile_game::Event::ObstaclesRemoved(_) => "shuffle",
            tile_game::Event::Rewound { .. } => "rewind",
            _ => "warning",
        },
        Event::Room(RoomEvent::Failed(_)) => "warning",
        Event::Room(_) => "people",
        Event::Seat(_, SeatEvent::Aimed { .. }) => "bomb",
        Event::Seat(_, SeatEvent::Stuck) => "hint",
        Event::Seat(..) => "warning",
        Event::Notice(Notice::NoSoundDevice) => "volume-off",
        Event::Notice(Notice::MusicChanged { .. }) => "music",
        _ => "check",
    }
}
