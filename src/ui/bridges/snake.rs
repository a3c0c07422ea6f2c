//! The snake and its food. They change at every step, so they stand apart from the stones.

use cxx_qt_lib::{QList, QPointF, QVariant};

use super::five_snake::game_in;
use crate::ui::convert::{int, intersection, nowhere, point, points};
use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::send;
use lianliankan_core::events::{Event, Topic};
use lianliankan_core::games::Input;
use lianliankan_core::rules::five_snake::{Command, Heading};
use lianliankan_core::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<cxx_qt_lib::QVariant>;
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
    }

    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(QList_QVariant, cells, READ, NOTIFY = changed)]
        #[qproperty(QPointF, heading, READ, NOTIFY = changed)]
        #[qproperty(QPointF, food, READ, NOTIFY = changed)]
        #[qproperty(i32, step_ms, READ, NOTIFY = changed)]
        type Snake = super::SnakeRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        #[qinvokable]
        fn steer(&self, down: i32, right: i32);
    }

    impl cxx_qt::Initialize for Snake {}
}

#[derive(Default, PartialEq)]
pub struct SnakeRust {
    /// The snake's cells, head first.
    cells: QList<QVariant>,
    heading: QPointF,
    food: QPointF,
    step_ms: i32,
}

impl Snapshot for SnakeRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        matches!(event, Event::FiveSnake(_) | Event::Changed(Topic::Navigation))
    }

    fn read(&self, session: &Session) -> SnakeRust {
        let Some(game) = game_in(session).map(|five| &five.game.rules) else { return SnakeRust::default() };
        let (right, down) = game.heading().unwrap_or(Heading::Right).step();
        SnakeRust {
            cells: points(game.snake().map(intersection)),
            heading: point(right, down),
            food: game.food().map_or_else(nowhere, intersection),
            step_ms: 1000 / int(u8::from(game.setup().speed)),
        }
    }
}

show_snapshot!(qobject::Snake);

impl qobject::Snake {
    fn steer(&self, down: i32, right: i32) {
        let step = (right.signum() as i8, down.signum() as i8);
        if let Some(heading) = Heading::ALL.into_iter().find(|heading| heading.step() == step) {
            send(|session| session.play(Input::FiveSnake(Command::Steer(heading))));
        }
    }
}
