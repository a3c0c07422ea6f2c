//! Five & Snake: the stage that the game is at, its score, and the stones.

use std::pin::Pin;

use cxx_qt_lib::{QList, QPointF, QString, QVariant};

use super::convert::{int, intersection, ints, key, nowhere, points};
use super::hub::{act, renew};
use crate::five_snake::{Board, Command, Ending, Game, Phase, Point, Stone};
use crate::session::Session;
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
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_five_snake(object: Pin<&mut FiveSnake>);
    }

    #[qenum(FiveSnake)]
    enum Stage {
        PlayerTurn,
        OpponentTurn,
        GomokuWon,
        GomokuDrawn,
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
        #[qproperty(bool, sets_record, READ, NOTIFY = changed)]
        #[qproperty(i32, countdown, READ, NOTIFY = changed)]
        #[qproperty(QString, variant, READ, NOTIFY = changed)]
        #[qproperty(QString, opponent, READ, NOTIFY = changed)]
        #[qproperty(i32, speed, READ, NOTIFY = changed)]
        #[qproperty(i32, rounds_won, READ, NOTIFY = changed)]
        #[qproperty(i32, score, READ, NOTIFY = changed)]
        #[qproperty(i32, size, READ = size, CONSTANT)]
        #[qproperty(QList_i32, stones, READ, NOTIFY = changed)]
        #[qproperty(QPointF, last_stone, READ, NOTIFY = changed)]
        #[qproperty(QList_QVariant, winning_line, READ, NOTIFY = changed)]
        type FiveSnake = super::FiveSnakeRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);
        fn refresh(self: Pin<&mut Self>);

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
    sets_record: bool,
    countdown: i32,
    variant: QString,
    opponent: QString,
    speed: i32,
    rounds_won: i32,
    score: i32,
    /// A `Holding` for each point, in reading order. In Snake, white is an obstacle and black is food.
    stones: QList<i32>,
    last_stone: QPointF,
    winning_line: QList<QVariant>,
}

impl Default for Stage {
    fn default() -> Stage {
        Stage::PlayerTurn
    }
}

impl FiveSnakeRust {
    fn of(session: &mut Session) -> FiveSnakeRust {
        let Some(table) = &session.five else { return FiveSnakeRust::default() };
        let (game, phase) = (&table.game.rules, table.game.rules.phase());
        let gomoku = Some(game.board()).filter(|_| phase.is_gomoku());
        FiveSnakeRust {
            stage: stage(phase),
            is_gomoku: phase.is_gomoku(),
            is_over: table.is_over(),
            sets_record: !table.game.known,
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
            winning_line: points(gomoku.and_then(Board::winning_line).into_iter().flatten().map(intersection)),
        }
    }
}

fn stage(phase: Phase) -> Stage {
    match phase {
        Phase::PlayerTurn => Stage::PlayerTurn,
        Phase::OpponentTurn => Stage::OpponentTurn,
        Phase::GomokuWon => Stage::GomokuWon,
        Phase::GomokuDrawn => Stage::GomokuDrawn,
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

fn stones(game: &Game) -> QList<i32> {
    let side = 0..Board::STANDARD_SIZE;
    let holding = |point| match game.board().stone_at(point) {
        Some(Stone::White) => Holding::White,
        Some(Stone::Black) if game.phase().is_gomoku() || game.extra_food().any(|food| food == point) => Holding::Black,
        _ => Holding::Nothing,
    };
    ints(side.clone().flat_map(|y| side.clone().map(move |x| Point::new(x, y))).map(|point| holding(point).repr))
}

impl cxx_qt::Initialize for qobject::FiveSnake {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_five_snake(self.as_mut());
        self.refresh();
    }
}

impl qobject::FiveSnake {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), FiveSnakeRust::of) {
            self.changed();
        }
    }

    fn size(&self) -> i32 {
        Board::STANDARD_SIZE.into()
    }

    fn place(&self, row: i32, column: i32) {
        if let (Ok(x), Ok(y)) = (column.try_into(), row.try_into()) {
            act(|session| session.play_five(Command::Place(Point::new(x, y))));
        }
    }
}
