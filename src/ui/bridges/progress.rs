//! The Journey's pictures, best times and the records that the home page shows.

use std::path::PathBuf;

use cxx_qt_lib::{QList, QString, QStringList};
use serde::Serialize;
use strum::VariantArray;

use crate::ui::convert::{from_key, int, ints, key, seconds, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::read;
use lianliankan_core::events::Event;
use lianliankan_core::games::GameStatus;
use lianliankan_core::profile::{LayoutChoice, Stop, TopTen, own_maps};
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::five_snake::Variant;
use lianliankan_core::rules::tile_game::{Difficulty, JOURNEY_LEVELS, Setup, TileMode, daily_par_seconds};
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
        #[qml_singleton]
        #[qproperty(QList_i32, pictures, READ, NOTIFY = changed)]
        #[qproperty(i32, journey_levels, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, stars, READ, NOTIFY = changed)]
        #[qproperty(QString, today, READ, NOTIFY = changed)]
        #[qproperty(i32, classic_best, READ, NOTIFY = changed)]
        #[qproperty(i32, rush_best, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, arcade_bests, READ, NOTIFY = changed)]
        #[qproperty(i32, five_snake_best, READ, NOTIFY = changed)]
        #[qproperty(bool, five_snake_counts_rounds, READ, NOTIFY = changed)]
        #[qproperty(i32, free_play_best_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_best_seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, daily_streak, READ, NOTIFY = changed)]
        #[qproperty(bool, daily_cleared, READ, NOTIFY = changed)]
        #[qproperty(i32, duel_rating, READ, NOTIFY = changed)]
        #[qproperty(i32, duel_title, READ, NOTIFY = changed)]
        #[qproperty(i32, together_best_run, READ, NOTIFY = changed)]
        #[qproperty(QString, daily_in_progress, READ, NOTIFY = changed)]
        type Progress = super::ProgressRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn free_best_seconds(&self, layout: &QString, shift: &QString) -> i32;
        /// Returns a line "SECONDS SHIFT LAYOUT" for each best time, smallest board first and the player's maps last.
        #[qinvokable]
        fn free_best_times(&self) -> QStringList;
        /// Returns whether the Daily of a day, written as 2026-12-24, was cleared.
        #[qinvokable]
        fn was_daily_cleared(&self, day: &QString) -> bool;
        /// Returns whether that Daily was begun on a later day, so that it adds nothing to the streak.
        #[qinvokable]
        fn is_daily_late(&self, day: &QString) -> bool;
        #[qinvokable]
        fn daily_par_seconds(&self, day: &QString) -> i32;
        #[qinvokable]
        fn daily_shift(&self, day: &QString) -> QString;
    }

    impl cxx_qt::Initialize for Progress {}
}

/// Scores are 0, and times -1, where there is none yet. Each is for the player's present settings.
#[derive(Default, PartialEq)]
pub struct ProgressRust {
    pictures: QList<i32>,
    journey_levels: i32,
    /// The stars earned on each level.
    stars: QList<i32>,
    today: QString,
    classic_best: i32,
    rush_best: i32,
    /// The best score at each difficulty.
    arcade_bests: QList<i32>,
    five_snake_best: i32,
    five_snake_counts_rounds: bool,
    free_play_best_seconds: i32,
    daily_best_seconds: i32,
    daily_streak: i32,
    daily_cleared: bool,
    /// The day of the Daily that is in progress, if there is one.
    daily_in_progress: QString,
    duel_rating: i32,
    /// The index of the title that the rating has earned.
    duel_title: i32,
    together_best_run: i32,
}

impl Snapshot for ProgressRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(_))
    }

    fn read(&self, session: &Session) -> ProgressRust {
        let settings = &session.profile().settings;
        let progress = &session.profile().progress;
        let rooms = &session.profile().rooms;
        let today = session.today();
        let best = |top_ten| session.profile().hall_of_fame.rows(top_ten).first().map_or(0, |row| int(row.score));
        ProgressRust {
            pictures: ints(progress.journey.pictures().map(int)),
            duel_rating: int(rooms.rating.0),
            duel_title: int(rooms.rating.title()),
            together_best_run: int(rooms.best_run),
            journey_levels: int(JOURNEY_LEVELS),
            stars: ints((1..=JOURNEY_LEVELS).map(|level| progress.journey.stars(Stop::Picture(level)).into())),
            today: key(today),
            classic_best: best(TopTen::Classic),
            rush_best: best(TopTen::Rush),
            arcade_bests: ints(Difficulty::VARIANTS.iter().map(|&difficulty| best(TopTen::Arcade(difficulty)))),
            five_snake_best: best(TopTen::FiveSnake(settings.variant, settings.opponent)),
            five_snake_counts_rounds: settings.variant == Variant::Loop,
            free_play_best_seconds: seconds(free_best_ms(session, &settings.free_layout, settings.free_shift)),
            daily_best_seconds: seconds(progress.daily.best_ms()),
            daily_streak: int(progress.daily.streak(today)),
            daily_in_progress: key(day_in_progress(session)),
            daily_cleared: progress.daily.was_cleared(today),
        }
    }
}

show_snapshot!(qobject::Progress);

impl qobject::Progress {
    fn free_best_seconds(&self, layout: &QString, shift: &QString) -> i32 {
        seconds(read(|session| free_best_ms(session, &LayoutChoice::named(&String::from(layout)), from_key(shift)?)))
    }

    fn free_best_times(&self) -> QStringList {
        read(|session| {
            let free = &session.profile().progress.free;
            let folder = session.profile().folders.maps();
            let mut layouts = free.layouts();
            layouts.sort_by_cached_key(|layout| layout.shape().tile_count());
            let own = own_maps(&folder).into_iter().filter_map(|path| path.file_name().map(PathBuf::from));
            let own = own.map(|file| LayoutChoice::OwnMap(file.into()));
            let choices = layouts.into_iter().map(LayoutChoice::BuiltIn).chain(own);
            let sources = choices.filter_map(|choice| Some((choice.name(), choice.source(&folder).ok()?)));
            strings(sources.flat_map(|(name, source)| {
                let line = |shift| Some(format!("{} {shift} {name}", seconds(Some(free.best_ms(&source, shift)?))));
                Shift::ALL.into_iter().filter_map(line).collect::<Vec<_>>()
            }))
        })
    }

    fn was_daily_cleared(&self, day: &QString) -> bool {
        from_key(day).is_some_and(|day| read(|session| session.profile().progress.daily.was_cleared(day)))
    }

    fn is_daily_late(&self, day: &QString) -> bool {
        from_key(day).is_some_and(|day| read(|session| session.profile().progress.daily.is_late(day)))
    }

    fn daily_par_seconds(&self, day: &QString) -> i32 {
        from_key(day).map_or(-1, |day| int(daily_par_seconds(day)))
    }

    fn daily_shift(&self, day: &QString) -> QString {
        key(from_key(day).map(|day| Setup::daily(day).shift))
    }
}

fn day_in_progress(session: &Session) -> Option<impl Serialize> {
    let mode = session.mode_named(TileMode::Daily.name())?;
    let game = session.game_of(mode).filter(|_| session.status(mode) == Some(GameStatus::InProgress))?;
    game.seats().first()?.game.setup().day
}

fn free_best_ms(session: &Session, layout: &LayoutChoice, shift: Shift) -> Option<u64> {
    session.profile().progress.free.best_ms(&layout.source(&session.profile().folders.maps()).ok()?, shift)
}
