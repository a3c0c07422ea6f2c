//! Five & Snake: the stage that the game is at, its score, and the stones.

use cxx_qt_lib::{QList, QPointF, QString, QVariant};

use crate::ui::convert::{int, intersection, ints, key, nowhere, points};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::send;
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::games::Input;
use lianliankan_core::games::five_snake::{FiveSnake, MODE};
use lianliankan_core::rules::five_snake::{self, Board, Command, Ending, FiveSnakeGame, Phase, Point, Stone};
use lianliankan_core::session::Session;
use qobject::{Holding, Stage};

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_i32.h");
        type QList_i32 = cxx_qt_lib::QList<i32>;
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<cxx_qt_lib::QVariant>;
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
        include!("cxx-qt-lib/qstring.h");
        type QString = cxx_qt_lib::QString;
    }

    #[qenum(FiveSnake)]
    enum Stage {
        PlayerTurn,
        OpponentTurn,
        GomokuWon,
        GomokuDrawn,
        Ready,
        Countdown,
        Running,
        RoundWon,
        GomokuLost,
        HitWall,
        HitObstacle,
        HitItself,
        CourseCleared,
    }

    #[qenum(FiveSnake)]
    enum Holding {
        Nothing,
        Black,
        White,
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(Stage, stage, READ, NOTIFY = changed)]
        #[qproperty(bool, is_gomoku, READ, NOTIFY = changed)]
        #[qproperty(bool, is_over, READ, NOTIFY = changed)]
        #[qproperty(i32, countdown, READ, NOTIFY = changed)]
        #[qproperty(QString, variant, READ, NOTIFY = changed)]
        #[qproperty(QString, opponent, READ, NOTIFY = changed)]
        #[qproperty(i32, speed, READ, NOTIFY = changed)]
        #[qproperty(i32, rounds_won, READ, NOTIFY = changed)]
        #[qproperty(i32, score, READ, NOTIFY = changed)]
        #[qproperty(i32, size, READ = size, CONSTANT)]
        #[qproperty(QList_i32, stones, READ, NOTIFY = changed)]
        #[qproperty(QPointF, last_stone, READ, NOTIFY = changed)]
        #[qproperty(QPointF, hinted, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, winning_line, READ, NOTIFY = changed)]
        type FiveSnake = super::FiveSnakeRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        fn size(&self) -> i32;
        #[qinvokable]
        fn place(&self, row: i32, column: i32);
    }

    impl cxx_qt::Initialize for FiveSnake {}
}

#[derive(Default, PartialEq)]
pub struct FiveSnakeRust {
    stage: Stage,
    is_gomoku: bool,
    is_over: bool,
    countdown: i32,
    variant: QString,
    opponent: QString,
    speed: i32,
    rounds_won: i32,
    score: i32,
    /// A `Holding` for each point, in reading order. In Snake, white is an obstacle and black is food.
    stones: QList<i32>,
    last_stone: QPointF,
    hinted: QPointF,
    winning_line: QList<QVariant>,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::PlayerTurn
    }
}

impl Snapshot for FiveSnakeRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::FiveSnake(event) => *event != five_snake::Event::SnakeMoved,
            _ => *event == Event::Changed(Topic::Navigation),
        }
    }

    fn read(&self, session: &Session) -> FiveSnakeRust {
        let Some(five) = game_in(session) else { return FiveSnakeRust::default() };
        let game = &five.game.rules;
        let phase = game.phase();
        let gomoku = if phase.is_gomoku() { Some(game.board()) } else { None };
        FiveSnakeRust {
            stage: stage(phase),
            is_gomoku: phase.is_gomoku(),
            is_over: five.is_over(),
            countdown: if let Phase::Countdown(left) = phase { left.into() } else { 0 },
            variant: key(game.setup().variant),
            opponent: key(game.setup().opponent),
            speed: u8::from(game.setup().speed).into(),
            rounds_won: int(game.rounds_won()),
            score: int(game.score()),
            stones: stones(game),
            last_stone: gomoku
                .and_then(|board| board.stones().last())
                .map_or_else(nowhere, |&(at, _)| intersection(at)),
            hinted: five.hint.map_or_else(nowhere, intersection),
            winning_line: points(gomoku.and_then(Board::winning_line).into_iter().flatten().map(intersection)),
        }
    }
}

pub(super) fn game_in(session: &Session) -> Option<&FiveSnake> {
    session.game_of(MODE)?.of_kind()
}

fn stage(phase: Phase) -> Stage {
    match phase {
        Phase::PlayerTurn => Stage::PlayerTurn,
        Phase::OpponentTurn => Stage::OpponentTurn,
        Phase::GomokuWon => Stage::GomokuWon,
        Phase::GomokuDrawn => Stage::GomokuDrawn,
        Phase::Ready => Stage::Ready,
        Phase::Countdown(_) => Stage::Countdown,
        Phase::Running => Stage::Running,
        Phase::RoundWon => Stage::RoundWon,
        Phase::Over(Ending::GomokuLost) => Stage::GomokuLost,
        Phase::Over(Ending::HitWall) => Stage::HitWall,
        Phase::Over(Ending::HitObstacle) => Stage::HitObstacle,
        Phase::Over(Ending::HitItself) => Stage::HitItself,
        Phase::Over(Ending::CourseCleared) => Stage::CourseCleared,
    }
}

fn stones(game: &FiveSnakeGame) -> QList<i32> {
    let side = 0..Board::STANDARD_SIZE;
    let holding = |point| match game.board().stone_at(point) {
        Some(Stone::White) => Holding::White,
        Some(Stone::Black) if game.phase().is_gomoku() || game.extra_food().any(|food| food == point) => Holding::Black,
        _ => Holding::Nothing,
    };
    ints(side.clone().flat_map(|y| side.clone().map(move |x| Point::new(x, y))).map(|point| holding(point).repr))
}

show_snapshot!(qobject::FiveSnake);

impl qobject::FiveSnake {
    fn size(&self) -> i32 {
        Board::STANDARD_SIZE.into()
    }

    fn place(&self, row: i32, column: i32) {
        if let (Ok(x), Ok(y)) = (column.try_into(), row.try_into()) {
            send(|session| session.play(Input::FiveSnake(Command::Place(Point::new(x, y)))));
        }
    }
}
