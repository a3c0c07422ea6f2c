//! The puzzle on show, whose board is that of seat 0, and the player's rating.

use cxx_qt_lib::{QList, QString, QVariant};

use crate::ui::convert::{cell, cell_points, int, ints, key};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{read, send};
use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::Controller;
use lianliankan_core::games::puzzles::{Preview, PuzzleStart, Puzzles};
use lianliankan_core::rules::puzzle::Grade;
use lianliankan_core::rules::tile_game::Outlook;
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<cxx_qt_lib::QVariant>;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(bool, is_making, READ, NOTIFY = changed)]
        #[qproperty(QString, code, READ, NOTIFY = changed)]
        #[qproperty(i32, grade, READ, NOTIFY = changed)]
        #[qproperty(bool, is_rated, READ, NOTIFY = changed)]
        #[qproperty(bool, is_first_try, READ, NOTIFY = changed)]
        #[qproperty(bool, is_missed, READ, NOTIFY = changed)]
        #[qproperty(bool, is_lost, READ, NOTIFY = changed)]
        #[qproperty(i32, rating_change, READ, NOTIFY = changed)]
        #[qproperty(i32, rating, READ, NOTIFY = changed)]
        #[qproperty(i32, next_grade, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, odds, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, ratings, READ, NOTIFY = changed)]
        #[qproperty(i32, tried, READ, NOTIFY = changed)]
        #[qproperty(i32, solved, READ, NOTIFY = changed)]
        type Puzzles = super::PuzzlesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Starts a puzzle of this grade, which does not move the rating.
        #[qinvokable]
        fn play_grade(&self, grade: i32);
        /// Returns the pair that pointing at a cell stands for, and then the start and end of each slide that would follow.
        #[qinvokable]
        fn preview(&self, row: i32, column: i32) -> QList_QVariant;
    }

    impl cxx_qt::Initialize for Puzzles {}
}

#[derive(Default, PartialEq)]
pub struct PuzzlesRust {
    /// Whether the puzzle is still being made, so that there is no board yet.
    is_making: bool,
    code: QString,
    grade: i32,
    /// Whether the game has chosen the puzzle.
    is_rated: bool,
    /// Whether a losing move, a hint or giving up would now be a miss.
    is_first_try: bool,
    is_missed: bool,
    /// Whether the board can no longer be cleared.
    is_lost: bool,
    /// What this puzzle has done to the rating.
    rating_change: i32,
    rating: i32,
    /// The grade that suits the rating.
    next_grade: i32,
    /// For each grade, random play clears at most one puzzle in this many.
    odds: QList<i32>,
    /// The rating before the latest first tries, and after each of them.
    ratings: QList<i32>,
    tried: i32,
    solved: i32,
}

impl Snapshot for PuzzlesRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(_) | Event::Seat(OWN_SEAT, SeatEvent::Played(_) | SeatEvent::Judged))
    }

    fn read(&self, session: &Session) -> PuzzlesRust {
        let history = &session.profile().puzzles;
        let first = history.recent().first().map(|first_try| first_try.before);
        let ratings = first.into_iter().chain(history.recent().iter().map(|first_try| first_try.after));
        let of_player = PuzzlesRust {
            rating: int(history.rating.0),
            next_grade: history.rating.next_grade().number().into(),
            odds: ints(Grade::ALL.map(|grade| grade.chances().1.recip().round() as i32)),
            ratings: ints(ratings.map(|rating| int(rating.0))),
            tried: int(history.tried),
            solved: int(history.solved),
            ..PuzzlesRust::default()
        };
        let Some(puzzle) = session.game().and_then(|game| game.of_kind::<Puzzles>()) else { return of_player };
        let first_try = history.first_try_at(puzzle.code).filter(|_| puzzle.is_rated);
        PuzzlesRust {
            is_making: puzzle.seats().is_empty(),
            code: key(puzzle.code),
            grade: puzzle.code.grade.number().into(),
            is_rated: puzzle.is_rated,
            is_first_try: puzzle.is_first_try(history),
            is_missed: first_try.is_some_and(|first_try| !first_try.solved),
            is_lost: puzzle.seats().iter().any(|seat| seat.game.outlook() == Some(Outlook::Lost)),
            rating_change: first_try.map_or(0, |first_try| int(first_try.after.0) - int(first_try.before.0)),
            ..of_player
        }
    }
}

show_snapshot!(qobject::Puzzles);

impl qobject::Puzzles {
    fn play_grade(&self, grade: i32) {
        if let Some(grade) = Grade::ALL.into_iter().find(|known| i32::from(known.number()) == grade) {
            send(|session| session.start(&PuzzleStart::Grade(grade)));
        }
    }

    fn preview(&self, row: i32, column: i32) -> QList<QVariant> {
        let Some(preview) = read(|session| Preview::at(session.seat(OWN_SEAT)?, cell(row, column)?)) else {
            return QList::default();
        };
        cell_points(preview.pair.into_iter().chain(preview.slides.iter().flat_map(|slide| [slide.from, slide.to])))
    }
}
