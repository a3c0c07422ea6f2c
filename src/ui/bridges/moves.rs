//! Hint, Undo and Redo, which go to whatever is on show: a board of tiles, Gomoku or the map editor.

use lianliankan_core::events::{Event, Events, OWN_SEAT, SeatEvent};
use lianliankan_core::games::five_snake::FiveSnake;
use lianliankan_core::games::{Input, SeatInput};
use lianliankan_core::profile::EditorCommand;
use lianliankan_core::rules::editor::Edit;
use lianliankan_core::rules::five_snake;
use lianliankan_core::rules::tile_game::{Command, Phase, Prop, Refusal};
use lianliankan_core::session::{Page, Session};

use crate::ui::follow::{Snapshot, show_snapshot};
use crate::ui::live_session::send;

#[cxx_qt::bridge]
mod qobject {
    #[auto_cxx_name]
    extern "RustQt" {
        #[qobject]
        #[qml_element]
        #[qml_singleton]
        #[qproperty(bool, can_hint, READ, NOTIFY = changed)]
        #[qproperty(bool, can_undo, READ, NOTIFY = changed)]
        #[qproperty(bool, can_redo, READ, NOTIFY = changed)]
        #[qproperty(bool, has_attacks, READ, NOTIFY = changed)]
        type Moves = super::MovesRust;

        #[qsignal]
        fn changed(self: Pin<&mut Self>);

        /// A tile game answers a command that it cannot carry out with the reason, so these may be sent at any time.
        #[qinvokable]
        fn hint(&self);
        #[qinvokable]
        fn undo(&self);
        #[qinvokable]
        fn redo(&self);
    }

    impl cxx_qt::Initialize for Moves {}
}

#[derive(Default, PartialEq)]
pub struct MovesRust {
    can_hint: bool,
    can_undo: bool,
    can_redo: bool,
    /// Whether the board on show is in a race in which attacks are thrown.
    has_attacks: bool,
}

impl Snapshot for MovesRust {
    fn is_outdated_by(&self, event: &Event) -> bool {
        match event {
            Event::Seat(_, SeatEvent::Selected | SeatEvent::Pointed | SeatEvent::Ticked { .. }) => false,
            Event::Seat(seat, _) => *seat == OWN_SEAT,
            Event::FiveSnake(event) => *event != five_snake::Event::SnakeMoved,
            _ => matches!(event, Event::Changed(_)),
        }
    }

    fn read(&self, session: &Session) -> MovesRust {
        if session.page() == Page::Editor {
            let editor = session.profile().map_editor.editor();
            return MovesRust { can_undo: editor.can_undo(), can_redo: editor.can_redo(), ..MovesRust::default() };
        }
        if let Some(five) = gomoku_on_show(session) {
            return MovesRust {
                can_hint: five.is_running && five.game.rules.phase() == five_snake::Phase::PlayerTurn,
                can_undo: five.is_running && five.game.rules.can_take_back(),
                ..MovesRust::default()
            };
        }
        let Some(seat) = session.seat(OWN_SEAT) else { return MovesRust::default() };
        // If only its cost stands in the way of Undo, the control stays on, so that a click can say so.
        let undo_costs_too_much =
            seat.can(Command::StartClock) && matches!(seat.game.check(Command::Undo), Err(Refusal::UndoCosts(_)));
        let is_in_play = seat.is_on_show() && seat.game.phase() == Phase::Playing;
        MovesRust {
            can_hint: seat.can(Command::Hint),
            can_undo: seat.can(Command::Undo) || undo_costs_too_much,
            can_redo: seat.can(Command::Redo),
            has_attacks: is_in_play && seat.game.props().iter().any(|prop| matches!(prop, Prop::Attack(_))),
        }
    }
}

show_snapshot!(qobject::Moves);

fn gomoku_on_show(session: &Session) -> Option<&FiveSnake> {
    session.game_on_show()?.of_kind()
}

fn play_at_own_seat(session: &mut Session, command: Command) -> Events {
    session.play(Input::Seat(OWN_SEAT, SeatInput::Play(command)))
}

impl qobject::Moves {
    fn hint(&self) {
        send(|session| {
            if gomoku_on_show(session).is_some() {
                session.play(Input::FiveSnake(five_snake::Command::Hint))
            } else {
                play_at_own_seat(session, Command::Hint)
            }
        });
    }

    fn undo(&self) {
        send(|session| {
            if session.page() == Page::Editor {
                session.edit_map(EditorCommand::Edit(Edit::Undo))
            } else if gomoku_on_show(session).is_some() {
                session.play(Input::FiveSnake(five_snake::Command::TakeBack))
            } else {
                play_at_own_seat(session, Command::Undo)
            }
        });
    }

    fn redo(&self) {
        send(|session| {
            if session.page() == Page::Editor {
                session.edit_map(EditorCommand::Edit(Edit::Redo))
            } else {
                play_at_own_seat(session, Command::Redo)
            }
        });
    }
}
