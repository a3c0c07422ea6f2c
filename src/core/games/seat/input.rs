//! Turns the player's clicks and keys at a seat into commands.

use super::pointer::Pointer;
use super::{Attention, Response, Seat};
use crate::events::SeatEvent;
use crate::rules::board::{Cell, Mark};
use crate::rules::tile_game::{Command, Prop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatInput {
    Select(Cell),
    SelectAtCursor,
    Deselect,
    MoveCursor {
        down: i8,
        right: i8,
        jump: bool,
    },
    /// Lights every tile with the face of this one, or puts that light out.
    LightFace(Cell),
    Play(Command),
    /// Uses a prop. A bomb then waits for its tile, or is put away again.
    Use(Prop),
}

impl Seat {
    pub fn handle_input(&mut self, input: SeatInput) -> Response {
        match input {
            _ if self.is_watched => Response::default(),
            SeatInput::Use(Prop::Bomb) if self.can_use(Prop::Bomb) => self.toggle_aiming(),
            SeatInput::Use(prop) => self.request(self.command_for(prop)),
            SeatInput::Play(command) => self.request(command),
            _ if !self.can(Command::StartClock) || self.game.is_covered() => Response::default(),
            SeatInput::Select(cell) => self.select(cell),
            SeatInput::SelectAtCursor => self.select(self.pointer.cursor),
            SeatInput::Deselect => self.deselect(),
            SeatInput::MoveCursor { down, right, jump } => {
                self.pointer.move_cursor(self.game.board(), down, right, jump);
                Response::event(SeatEvent::Pointed)
            }
            SeatInput::LightFace(cell) => {
                let face = self.unveiled_face(cell);
                self.pointer.lit_face = if face == self.pointer.lit_face { None } else { face };
                Response::event(SeatEvent::Pointed)
            }
        }
    }

    /// A hint waits for the solver, so that it shows a winning pair if there is one.
    pub(super) fn request(&mut self, command: Command) -> Response {
        if command == Command::Hint && self.can(command) && self.game.outlook().is_none() {
            self.solver.owes_hint = true;
            return Response::default();
        }
        if self.attention == Attention::Playing { Response::command(command) } else { Response::default() }
    }

    fn select(&mut self, cell: Cell) -> Response {
        let board = self.game.board();
        let face = match (board.spot(cell).mark(), board.face(cell)) {
            (Mark::Gap, _) => return Response::default(),
            (_, Some(_)) if self.pointer.is_aiming => return Response::command(Command::Bomb(cell)),
            (mark, Some(face)) if mark.can_be_picked() => face,
            (mark, _) => return Response::event(SeatEvent::PickedObstacle(cell, mark)),
        };
        let (selected, event) = match self.pointer.selected {
            None => (Some(cell), SeatEvent::Selected),
            Some(first) if first == cell => (None, SeatEvent::Deselected),
            Some(first) if board.face(first) != Some(face) => (Some(cell), SeatEvent::Mismatched),
            Some(first) => match board.obstruction([first, cell]) {
                Some(obstruction) => {
                    // The lesson asks for another pair next, and a selection would make its first tile a mismatch.
                    let is_lessons_pair = self.game.face_to_try() == Some(face);
                    (if is_lessons_pair { None } else { Some(cell) }, SeatEvent::Blocked([first, cell], obstruction))
                }
                None => return Response::command(Command::Match([first, cell])),
            },
        };
        self.pointer.selected = selected;
        self.pointer.lit_face = self.game.face_to_try();
        Response { commands: vec![Command::StartClock], events: vec![event] }
    }

    fn deselect(&mut self) -> Response {
        let had_selection = self.pointer.selected.is_some() || self.pointer.is_aiming;
        self.pointer.clear_marks();
        Response::event(if had_selection { SeatEvent::Deselected } else { SeatEvent::Pointed })
    }

    fn toggle_aiming(&mut self) -> Response {
        let is_aiming = !self.pointer.is_aiming;
        self.pointer = Pointer { cursor: self.pointer.cursor, is_aiming, ..Pointer::default() };
        Response::event(SeatEvent::Aimed { is_aiming })
    }
}
