//! Messages for the player: passing ones as signals, and problems as a list until each is dismissed.

use std::collections::VecDeque;
use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::QString;

use super::convert::int;
use super::hub::look;
use super::words;
use crate::session::Notice;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_notices(object: Pin<&mut Notices>);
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
        /// Words for a screen reader. Every message comes this way too.
        #[qsignal]
        fn spoken(self: Pin<&mut Self>, text: &QString);
        #[qsignal]
        fn shown(self: Pin<&mut Self>, text: &QString, icon: &QString);
        fn refresh(self: Pin<&mut Self>);

        #[qinvokable]
        fn dismiss_problem(self: Pin<&mut Self>);
    }

    impl cxx_qt::Initialize for Notices {}
}

#[derive(Default)]
pub struct NoticesRust {
    problems: VecDeque<Notice>,
    /// The newest, in the present language.
    problem: QString,
    problem_count: i32,
}

impl cxx_qt::Initialize for qobject::Notices {
    /// It does not refresh yet, because nothing is connected to its signals.
    fn initialize(self: Pin<&mut Self>) {
        qobject::follow_with_notices(self);
    }
}

impl qobject::Notices {
    fn refresh(mut self: Pin<&mut Self>) {
        let notices = look(|session| session.profile.take_notices());
        let mut speech = Vec::new();
        for notice in notices {
            let text = words::notice(&notice);
            let problems = &mut self.as_mut().rust_mut().get_mut().problems;
            problems.retain(|older| *older != notice && !notice.settles(older));
            if notice.is_problem() {
                problems.push_back(notice);
            } else if !notice.is_only_spoken() {
                self.as_mut().shown(&QString::from(&text), &icon(&notice).into());
            }
            speech.push(text);
        }
        if !speech.is_empty() {
            self.as_mut().spoken(&speech.join(" ").into());
        }
        self.show_problem();
    }

    fn dismiss_problem(mut self: Pin<&mut Self>) {
        self.as_mut().rust_mut().problems.pop_back();
        self.show_problem();
    }

    fn show_problem(mut self: Pin<&mut Self>) {
        let problem = QString::from(self.problems.back().map(words::notice).unwrap_or_default());
        let count = int(self.problems.len());
        if (&problem, count) != (&self.problem, self.problem_count) {
            let mut own = self.as_mut().rust_mut();
            (own.problem, own.problem_count) = (problem, count);
            self.changed();
        }
    }
}

fn icon(notice: &Notice) -> &'static str {
    match notice {
        Notice::Lucky(luck) if luck.is_good() => "star",
        Notice::Lucky(_) | Notice::HintIsUnproved | Notice::HintOnLostBoard | Notice::Refused(_) => "warning",
        Notice::ShuffledAtDeadEnd => "shuffle",
        Notice::Rewound { .. } => "rewind",
        Notice::NoSoundDevice => "volume-off",
        Notice::MusicChanged(_) => "music",
        _ => "check",
    }
}
