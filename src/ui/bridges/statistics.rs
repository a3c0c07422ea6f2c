//! How much one mode has been played.

use std::pin::Pin;

use cxx_qt::CxxQtType;
use cxx_qt_lib::{QList, QString};

use crate::ui::convert::{int, ints, seconds};
use crate::ui::follow::{Snapshot, show_snapshot};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(QString, mode, READ, WRITE = set_mode, NOTIFY = changed)]
        #[qproperty(i32, games, READ, NOTIFY = changed)]
        #[qproperty(i32, wins, READ, NOTIFY = changed)]
        #[qproperty(i32, pairs, READ, NOTIFY = changed)]
        #[qproperty(i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, longest_combo, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, results, READ, NOTIFY = changed)]
        type Statistics = super::StatisticsRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn set_mode(self: Pin<&mut Self>, mode: QString);
    }

    impl cxx_qt::Initialize for Statistics {}
}

#[derive(Default, PartialEq)]
pub struct StatisticsRust {
    mode: QString,
    games: i32,
    wins: i32,
    pairs: i32,
    seconds: i32,
    longest_combo: i32,
    /// The results of recent games, latest last. Each is a score, or the milliseconds taken for a pair.
    results: QList<i32>,
}

impl Snapshot for StatisticsRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        *event == Event::Changed(Topic::Records)
    }

    fn read(&self, session: &Session) -> StatisticsRust {
        let statistics = &session.profile().statistics;
        let mode = String::from(&self.mode);
        let total = statistics.total(&mode);
        StatisticsRust {
            mode: self.mode.clone(),
            games: int(total.games),
            wins: int(total.wins),
            pairs: int(total.pairs),
            seconds: seconds(Some(total.ms)),
            longest_combo: int(total.longest_combo),
            results: ints(statistics.results(&mode).into_iter().map(int)),
        }
    }
}

show_snapshot!(qobject::Statistics);

impl qobject::Statistics {
    fn set_mode(mut self: Pin<&mut Self>, mode: QString) {
        self.as_mut().rust_mut().mode = mode;
        self.refresh();
    }
}
