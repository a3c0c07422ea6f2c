//! The snake and its food. They change at every step, so they stand apart from the stones.

use std::pin::Pin;

use cxx_qt_lib::{QList, QPointF, QVariant};

use super::convert::{int, intersection, nowhere, point, points};
use super::hub::{act, renew};
use crate::five_snake::{Command, Heading};
use crate::session::Session;

#[cxx_qt::bridge]
mod qobject {
    unsafe extern "C++" {
        include!("cxx-qt-lib/core/qlist/qlist_QVariant.h");
        type QList_QVariant = cxx_qt_lib::QList<cxx_qt_lib::QVariant>;
        include!("cxx-qt-lib/qpointf.h");
        type QPointF = cxx_qt_lib::QPointF;
        include!("lianliankan/relay.h");
        #[cxx_name = "follow"]
        fn follow_with_snake(object: Pin<&mut Snake>);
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
        fn refresh(self: Pin<&mut Self>);

        #[qinvokable]
        fn steer(&self, down: i32, right: i32);
    }

    impl cxx_qt::Initialize for Snake {}
}

#[derive(Default, PartialEq)]
pub struct SnakeRust {
    /// Head first.
    cells: QList<QVariant>,
    heading: QPointF,
    food: QPointF,
    step_ms: i32,
}

impl SnakeRust {
    fn of(session: &mut Session) -> SnakeRust {
        let Some(game) = session.five.as_ref().map(|table| &table.game.rules) else { return SnakeRust::default() };
        let (right, down) = game.heading().unwrap_or(Heading::Right).step();
        SnakeRust {
            cells: points(game.snake().map(intersection)),
            heading: point(right, down),
            food: game.food().map_or_else(nowhere, intersection),
            step_ms: 1000 / int(u8::from(game.setup().speed)),
        }
    }
}

impl cxx_qt::Initialize for qobject::Snake {
    fn initialize(mut self: Pin<&mut Self>) {
        qobject::follow_with_snake(self.as_mut());
        self.refresh();
    }
}

impl qobject::Snake {
    fn refresh(mut self: Pin<&mut Self>) {
        if renew(self.as_mut(), SnakeRust::of) {
            self.changed();
        }
    }

    fn steer(&self, down: i32, right: i32) {
        let step = (right.signum() as i8, down.signum() as i8);
        if let Some(heading) = Heading::ALL.into_iter().find(|heading| heading.step() == step) {
            act(|session| session.play_five(Command::Steer(heading)));
        }
    }
}
