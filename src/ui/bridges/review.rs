//! The review on show: its timeline, its playback, and what the analysis has found. Its board is that of seat 0.

use cxx_qt_lib::{QList, QString, QStringList, QVariant};

use crate::ui::convert::{cell_points, int, ints, key, line, seconds, strings};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::{read, send};
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::games::review::{PlayFromHere, Purpose, Review, ReviewStart, SPEEDS};
use lianliankan_core::games::{Input, ReviewInput};
use lianliankan_core::rules::board::Pair;
use lianliankan_core::rules::tile_game::{Move, Outlook};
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
        include!("cxx-qt-lib/qstringlist.h");
        type QStringList = cxx_qt_lib::QStringList;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QString, mode, READ, NOTIFY = changed)]
        #[qproperty(i32, level, READ, NOTIFY = changed)]
        #[qproperty(QString, trail_level, READ, NOTIFY = changed)]
        #[qproperty(QString, day, READ, NOTIFY = changed)]
        #[qproperty(QString, shift, READ, NOTIFY = changed)]
        #[qproperty(QString, outcome, READ, NOTIFY = changed)]
        #[qproperty(QStringList, move_kinds, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, move_ms, READ, NOTIFY = changed)]
        #[qproperty(QStringList, outlooks, READ, NOTIFY = changed)]
        #[qproperty(i32, position, READ, NOTIFY = changed)]
        #[qproperty(i32, seconds, READ, NOTIFY = changed)]
        #[qproperty(i32, total_seconds, READ, NOTIFY = changed)]
        #[qproperty(bool, playing, READ, NOTIFY = changed)]
        #[qproperty(i32, speed, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, speeds, READ, NOTIFY = changed)]
        #[qproperty(bool, thinking, READ, NOTIFY = changed)]
        #[qproperty(bool, is_complete, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, losing_moves, READ, NOTIFY = changed)]
        #[qproperty(i32, losing_move, READ, NOTIFY = changed)]
        #[qproperty(bool, is_proved, READ, NOTIFY = changed)]
        #[qproperty(QString, cause, READ, NOTIFY = changed)]
        #[qproperty(i32, better_step, READ, NOTIFY = changed)]
        #[qproperty(i32, better_steps, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, played_pair, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, played_line, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, better_pair, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, better_line, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, partners, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, stuck_tiles, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, open_pairs, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, wait_positions, READ, NOTIFY = changed)]
        #[qproperty(QList_i32, wait_ms, READ, NOTIFY = changed)]
        #[qproperty(i32, wait_on_show, READ, NOTIFY = changed)]
        #[qproperty(bool, can_play_from_here, READ, NOTIFY = changed)]
        #[qproperty(bool, is_judged, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, taken_pair, READ, NOTIFY = changed)]
        type Review = super::ReviewRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// Reviews the board of the game on show.
        #[qinvokable]
        fn open(&self);
        /// Replays that board from its start.
        #[qinvokable]
        fn open_replay(&self);
        /// Goes back to where the review was opened.
        #[qinvokable]
        fn leave(&self);
        #[qinvokable]
        fn seek(&self, position: i32);
        #[qinvokable]
        fn step_forward(&self);
        #[qinvokable]
        fn step_back(&self);
        #[qinvokable]
        fn set_playing(&self, is_playing: bool);
        #[qinvokable]
        fn set_speed(&self, percent: i32);
        /// Shows the position before the move that has this index in `losingMoves`.
        #[qinvokable]
        fn show_loss(&self, index: i32);
        #[qinvokable]
        fn play_losing_move(&self);
        #[qinvokable]
        fn play_better_line(&self);
        #[qinvokable]
        fn show_wait(&self, index: i32);
        #[qinvokable]
        fn play_from_here(&self);
        /// Returns the line of the pair with this index in `openPairs`.
        #[qinvokable]
        fn open_line(&self, index: i32) -> QList_QVariant;
    }

    impl cxx_qt::Initialize for Review {}
}

#[derive(Default, PartialEq)]
pub struct ReviewRust {
    /// The mode of the game that the board was part of.
    mode: QString,
    level: i32,
    trail_level: QString,
    day: QString,
    shift: QString,
    /// `won`, `time-up`, `dead-end`, `goal-missed` or `unfinished`.
    outcome: QString,
    /// Each move is a `match`, `bomb`, `shuffle` or `attack`.
    move_kinds: QStringList,
    /// The wait before each move, or 0 where that is not known.
    move_ms: QList<i32>,
    /// Each position, from the dealt board on, is `winnable`, `lost` or `unsure`.
    outlooks: QStringList,
    /// The number of the player's moves that have been shown.
    position: i32,
    seconds: i32,
    total_seconds: i32,
    playing: bool,
    /// The speed, in per cent of the player's own.
    speed: i32,
    speeds: QList<i32>,
    thinking: bool,
    /// Whether every position has been decided.
    is_complete: bool,
    /// The number of each losing move, the last first.
    losing_moves: QList<i32>,
    /// The losing move that is explained now. It is 0 if the board began lost, and -1 if no loss has been found.
    losing_move: i32,
    /// Without a proof, the board was lost by that move at the latest.
    is_proved: bool,
    /// `wrong-twin`, `too-early` or `item`, for a loss that is proved.
    cause: QString,
    /// The number of moves shown of the way that would have won, or -1 while that is not on show.
    better_step: i32,
    better_steps: i32,
    /// These are the cells and lines to point out in the position on show.
    played_pair: QList<QVariant>,
    played_line: QList<QVariant>,
    better_pair: QList<QVariant>,
    better_line: QList<QVariant>,
    partners: QList<QVariant>,
    stuck_tiles: QList<QVariant>,
    /// The cells of the pairs that were open during a long wait, two for each.
    open_pairs: QList<QVariant>,
    /// The longest waits, the longest first.
    wait_positions: QList<i32>,
    wait_ms: QList<i32>,
    /// The index of the wait whose position is on show, or -1.
    wait_on_show: i32,
    can_play_from_here: bool,
    /// Whether the moves are judged at all, which they are not in a Rescue.
    is_judged: bool,
    /// The cells of the pair that the last move on show has taken.
    taken_pair: QList<QVariant>,
}

impl Snapshot for ReviewRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::Changed(Topic::Review | Topic::Navigation))
    }

    fn read(&self, session: &Session) -> ReviewRust {
        let Some(review) = session.game_on_show().and_then(|game| game.of_kind::<Review>()) else {
            return ReviewRust { losing_move: -1, better_step: -1, wait_on_show: -1, ..ReviewRust::default() };
        };
        let timeline = review.timeline();
        let outlook = |position| review.findings.outlooks.get(position).copied().unwrap_or(Outlook::Unsure);
        let line_of =
            |pair: Option<Pair>| pair.and_then(|pair| review.board().link(pair)).as_ref().map(line).unwrap_or_default();
        let marks = review.marks();
        ReviewRust {
            mode: key(review.summary.mode),
            level: int(review.summary.level),
            trail_level: key(review.summary.trail_level),
            day: key(review.summary.day),
            shift: key(timeline.shift),
            outcome: key(review.summary.outcome),
            move_kinds: strings(timeline.moves.iter().map(|played| kind_of(&played.made))),
            move_ms: ints((0..timeline.moves.len()).map(|position| int(timeline.wait_ms_at(position)))),
            outlooks: strings((0..=timeline.moves.len()).map(outlook).map(key)),
            position: int(review.position()),
            seconds: seconds(Some(review.ms())),
            total_seconds: seconds(Some(timeline.ms)),
            playing: review.is_playing,
            speed: int(review.speed),
            speeds: ints(SPEEDS.map(int)),
            thinking: review.is_thinking(),
            is_complete: review.findings.is_complete(),
            losing_moves: ints(review.findings.losses.iter().map(|loss| int(loss.move_number))),
            losing_move: review.loss().map_or(-1, |loss| int(loss.move_number)),
            is_proved: review.loss().is_some_and(|loss| loss.is_proved()),
            cause: key(review.cause()),
            better_step: review.better_line_progress().map_or(-1, |(shown, _)| int(shown)),
            better_steps: review.better_line_progress().map_or(0, |(_, all)| int(all)),
            played_pair: cell_points(marks.played.into_iter().flatten()),
            played_line: line_of(marks.played),
            better_pair: cell_points(marks.better.into_iter().flatten()),
            better_line: line_of(marks.better),
            partners: cell_points(marks.partners),
            stuck_tiles: cell_points(marks.stuck),
            open_pairs: cell_points(marks.open.into_iter().flatten()),
            wait_positions: ints(review.waits.iter().map(|wait| int(wait.position))),
            wait_ms: ints(review.waits.iter().map(|wait| int(wait.ms))),
            wait_on_show: review.wait_on_show().map_or(-1, int),
            can_play_from_here: review.can_play_from_here(),
            is_judged: review.summary.can_be_judged(),
            taken_pair: cell_points(review.taken_pair().into_iter().flatten()),
        }
    }
}

show_snapshot!(qobject::Review);

fn kind_of(made: &Move) -> &'static str {
    match made {
        Move::Match(_) => "match",
        Move::Bomb(_) => "bomb",
        Move::Shuffle(_) => "shuffle",
        Move::Attack(_) => "attack",
    }
}

fn play(input: ReviewInput) {
    send(|session| session.play(Input::Review(input)));
}

fn index_from(number: i32) -> usize {
    number.try_into().unwrap_or(0)
}

impl qobject::Review {
    fn open(&self) {
        send(|session| session.start_detour(&ReviewStart::OnShow(Purpose::Review)));
    }

    fn open_replay(&self) {
        send(|session| session.start_detour(&ReviewStart::OnShow(Purpose::Replay)));
    }

    fn leave(&self) {
        send(Session::end_detour);
    }

    fn seek(&self, position: i32) {
        play(ReviewInput::Seek(index_from(position)));
    }

    fn step_forward(&self) {
        play(ReviewInput::StepForward);
    }

    fn step_back(&self) {
        play(ReviewInput::StepBack);
    }

    fn set_playing(&self, is_playing: bool) {
        play(ReviewInput::SetPlaying(is_playing));
    }

    fn set_speed(&self, percent: i32) {
        play(ReviewInput::SetSpeed(percent.unsigned_abs()));
    }

    fn show_loss(&self, index: i32) {
        play(ReviewInput::ShowLoss(index_from(index)));
    }

    fn play_losing_move(&self) {
        play(ReviewInput::PlayLosingMove);
    }

    fn play_better_line(&self) {
        play(ReviewInput::PlayBetterLine);
    }

    fn show_wait(&self, index: i32) {
        play(ReviewInput::ShowWait(index_from(index)));
    }

    fn open_line(&self, index: i32) -> QList<QVariant> {
        let link = read(|session| {
            let review = session.game_on_show()?.of_kind::<Review>()?;
            review.board().link(*review.marks().open.get(index_from(index))?)
        });
        link.as_ref().map(line).unwrap_or_default()
    }

    fn play_from_here(&self) {
        send(|session| session.start(&PlayFromHere));
    }
}
