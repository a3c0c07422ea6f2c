//! The Journey's pictures, best times and the records that the home page shows.

use std::pin::Pin;

use cxx_qt_lib::{QList, QString};

use super::convert::{from_key, int, ints, seconds};
use super::hub::{look, renew};
use crate::five_snake::Variant;
use crate::game::JOURNEY_LEVELS;
use crate::records::Table;
use crate::session::{Session, today};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_progress(object: Pin<&mut Progress>);
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QList_i32, pictures, READ, NOTIFY = changed)]
        #[qproperty(i32, journey_levels, READ, NOTIFY = changed)]
        #[qproperty(i32, classic_best, READ, NOTIFY = changed)]
        #[qproperty(i32, arcade_best, READ, NOTIFY = changed)]
        #[qproperty(i32, five_snake_best, READ, NOTIFY = changed)]
        #[qproperty(bool, five_snake_counts_rounds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_best_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_streak, READ, NOTIFY = changed)]
        #[qproperty(bool, daily_cleared, READ, NOTIFY = changed)]
        type Progress = super::ProgressRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

        #[qinvokable]
        fn journey_best_seconds(&self, level: i32) -> i32;
        #[qinvokable]
        fn free_best_seconds(&self, size: &QString, shift: &QString) -> i32;
    }

    impl cxx_qt::Initialize for Progress {}
}

/// Scores are 0, and times -1, where there is none yet. Each is for the player's present settings.
#[derive(Default, PartialEq)]
pub struct ProgressRust {
    pictures: QList<i32>,
    journey_levels: i32,
    classic_best: i32,
    arcade_best: i32,
    five_snake_best: i32,
    five_snake_counts_rounds: bool,
    daily_best_seconds: i32,
    daily_streak: i32,
    daily_cleared: bool,
}

impl ProgressRust {
    fn of(session: &mut Session) -> ProgressRust {
        let (settings, progress, today) = (&session.profile.settings, &session.profile.progress, today());
        let best = |table| session.profile.hall_of_fame.rows(table).first().map_or(0, |row| int(row.score));
        ProgressRust {
            pictures: ints(progress.journey.pictures().map(int)),
            journey_levels: int(JOURNEY_LEVELS),
            classic_best: best(Table::Classic),
            arcade_best: best(Table::Arcade(settings.difficulty)),
            five_snake_best: best(Table::FiveSnake(settings.variant, settings.opponent)),
            five_snake_counts_rounds: settings.variant == Variant::Loop,
            daily_best_seconds: seconds(progress.daily.best_ms()),
            daily_streak: int(progress.daily.streak(today)),
            daily_cleared: progress.daily.was_cleared(today),
        }
    }
}

impl cxx_qt::Initialize for qobject::Progress {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_progress(self.as_mut());
        self.refresh();
    }
}

impl qobject::Progress {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), ProgressRust::of) {
            self.changed();
        }
    }

    fn journey_best_seconds(&self, level: i32) -> i32 {
        seconds(look(|session| session.profile.progress.journey.best_ms(level.unsigned_abs())))
    }

    fn free_best_seconds(&self, size: &QString, shift: &QString) -> i32 {
        seconds(look(|session| session.profile.progress.free.best_ms(from_key(size)?, from_key(shift)?)))
    }
}
