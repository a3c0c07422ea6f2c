//! The Journey's pictures, best times and the records that the home page shows.

use cxx_qt_lib::{QList, QString};

use crate::events::Event;
use crate::profile::{LayoutChoice, TopTen};
use crate::rules::board::Layout;
use crate::rules::five_snake::Variant;
use crate::rules::tile_game::JOURNEY_LEVELS;
use crate::session::Session;
use crate::ui::convert::{from_key, int, ints, seconds};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::read;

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
        #[qml_singleton]
        #[qproperty(QList_i32, pictures, READ, NOTIFY = changed)]
        #[qproperty(i32, journey_levels, READ, NOTIFY = changed)]
        #[qproperty(i32, classic_best, READ, NOTIFY = changed)]
        #[qproperty(i32, arcade_best, READ, NOTIFY = changed)]
        #[qproperty(i32, five_snake_best, READ, NOTIFY = changed)]
        #[qproperty(bool, five_snake_counts_rounds, READ, NOTIFY = changed)]
        #[qproperty(i32, free_play_best_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_best_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_streak, READ, NOTIFY = changed)]
        #[qproperty(bool, daily_cleared, READ, NOTIFY = changed)]
        type Progress = super::ProgressRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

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
    free_play_best_seconds: i32,
    daily_best_seconds: i32,
    daily_streak: i32,
    daily_cleared: bool,
}

impl Snapshot for ProgressRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(_))
    }

    fn retaken(&self, session: &Session) -> ProgressRust {
        let (settings, progress, today) = (&session.profile().settings, &session.profile().progress, session.today());
        let best = |top_ten| session.profile().hall_of_fame.rows(top_ten).first().map_or(0, |row| int(row.score));
        ProgressRust {
            pictures: ints(progress.journey.pictures().map(int)),
            journey_levels: int(JOURNEY_LEVELS),
            classic_best: best(TopTen::Classic),
            arcade_best: best(TopTen::Arcade(settings.difficulty)),
            five_snake_best: best(TopTen::FiveSnake(settings.variant, settings.opponent)),
            five_snake_counts_rounds: settings.variant == Variant::Loop,
            free_play_best_seconds: seconds(match settings.free_layout {
                LayoutChoice::BuiltIn(Layout::Rectangle(size)) => progress.free.best_ms(size, settings.free_shift),
                _ => None,
            }),
            daily_best_seconds: seconds(progress.daily.best_ms()),
            daily_streak: int(progress.daily.streak(today)),
            daily_cleared: progress.daily.was_cleared(today),
        }
    }
}

show_snapshot!(qobject::Progress);

impl qobject::Progress {
    fn journey_best_seconds(&self, level: i32) -> i32 {
        seconds(read(|session| session.profile().progress.journey.best_ms(level.unsigned_abs())))
    }

    fn free_best_seconds(&self, size: &QString, shift: &QString) -> i32 {
        seconds(read(|session| session.profile().progress.free.best_ms(from_key(size)?, from_key(shift)?)))
    }
}
