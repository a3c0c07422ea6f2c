//! The boards that were played last, and the replays of best times. The files are read when the object is made.

use std::path::PathBuf;

use cxx_qt_lib::{QList, QString, QStringList};

use crate::ui::convert::{from_key, int, ints, key, seconds, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{read, send};
use lianliankan_core::events::Event;
use lianliankan_core::games::review::{Purpose, ReviewStart};
use lianliankan_core::profile::{BestTime, LayoutChoice, PastRecord, Profile};
use lianliankan_core::rules::tile_game::{Outcome, TileMode};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qproperty(QStringList, modes, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, levels, READ, NOTIFY = changed)]
        #[qproperty(QStringList, trail_levels, READ, NOTIFY = changed)]
        #[qproperty(QStringList, days, READ, NOTIFY = changed)]
        #[qproperty(QStringList, sizes, READ, NOTIFY = changed)]
        #[qproperty(QStringList, outcomes, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(QStringList, dates, READ, NOTIFY = changed)]
        type Replays = super::ReplaysRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Replays a board that was won, and reviews any other.
        #[qinvokable]
        fn open(&self, index: i32);
        /// `board` is a Journey level such as `3` or `3-2`, or a layout of Free Play, which alone has a `shift`.
        #[qinvokable]
        fn has_best(&self, mode: &QString, board: &QString, shift: &QString) -> bool;
        #[qinvokable]
        fn open_best(&self, mode: &QString, board: &QString, shift: &QString);
    }

    impl cxx_qt::Initialize for Replays {}
}

#[derive(Default, PartialEq)]
pub struct ReplaysRust {
    /// Each list has an item for each board, the latest first.
    modes: QStringList,
    levels: QList<i32>,
    trail_levels: QStringList,
    /// The date of a Daily board.
    days: QStringList,
    sizes: QStringList,
    /// `won`, `time-up`, `dead-end`, `goal-missed` or `unfinished`.
    outcomes: QStringList,
    seconds: QList<i32>,
    /// The day on which the board ended.
    dates: QStringList,
    starts: Vec<(PathBuf, Purpose)>,
}

impl Snapshot for ReplaysRust {
    fn is_outdated_by(&self, _event: &Event) -> bool {
        false
    }

    fn read(&self, session: &Session) -> ReplaysRust {
        let boards = session.profile().ended_boards();
        let records = || boards.iter().map(|(_, past)| past);
        let purpose =
            |past: &PastRecord| if past.summary.outcome == Outcome::Won { Purpose::Replay } else { Purpose::Review };
        ReplaysRust {
            modes: strings(records().map(|past| key(past.summary.mode))),
            levels: ints(records().map(|past| int(past.summary.level))),
            trail_levels: strings(records().map(|past| key(past.summary.trail_level))),
            days: strings(records().map(|past| key(past.summary.day))),
            sizes: strings(records().map(|past| key(past.record.dealt.size()))),
            outcomes: strings(records().map(|past| key(past.summary.outcome))),
            seconds: ints(records().map(|past| seconds(Some(past.ms)))),
            dates: strings(records().map(|past| key(past.ended_on))),
            starts: boards.iter().map(|(path, past)| (path.clone(), purpose(past))).collect(),
        }
    }
}

show_snapshot!(qobject::Replays);

fn file_of_best(profile: &Profile, mode: &QString, board: &QString, shift: &QString) -> Option<PathBuf> {
    let best_time = match from_key(mode)? {
        TileMode::Journey => BestTime::Journey(String::from(board).parse().ok()?),
        TileMode::Daily => BestTime::Daily,
        _ => {
            let source = LayoutChoice::named(&String::from(board)).source(&profile.folders.maps()).ok()?;
            BestTime::Free(source.into(), from_key(shift)?)
        }
    };
    profile.best_time_record(&best_time).map(|(path, _)| path)
}

impl qobject::Replays {
    fn open(&self, index: i32) {
        if let Some((path, purpose)) = self.starts.get(index.unsigned_abs() as usize).cloned() {
            send(|session| session.start_detour(&ReviewStart::File(path, purpose)));
        }
    }

    fn has_best(&self, mode: &QString, board: &QString, shift: &QString) -> bool {
        read(|session| file_of_best(session.profile(), mode, board, shift)).is_some()
    }

    fn open_best(&self, mode: &QString, board: &QString, shift: &QString) {
        if let Some(path) = read(|session| file_of_best(session.profile(), mode, board, shift)) {
            send(|session| session.start_detour(&ReviewStart::File(path, Purpose::Replay)));
        }
    }
}
