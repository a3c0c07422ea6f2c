//! What other players' moves do at a seat whose board is shared. They never take the player's own selection away,
//! unless its tile goes.

use super::Seat;
use crate::events::SeatEvent;
use crate::rules::tile_game::{Command, Prop, TileGame};

impl Seat {
    /// Applies another player's command. One that clashes with a move of this seat is left out.
    pub fn apply_for_partner(&mut self, command: Command) -> Vec<SeatEvent> {
        if self.game.check(command).is_err() {
            return Vec::new();
        }
        // After a shuffle, a selection that stayed would be on another tile.
        if command == Command::Shuffle {
            return self.apply(command);
        }
        self.keeping_marks(|seat| seat.apply(command))
    }

    /// Makes the seat show this game, where its own has come to differ.
    pub fn correct(&mut self, game: TileGame) -> Vec<SeatEvent> {
        if game.board() == self.game.board() {
            let is_same_hand = game.props().iter().all(|&prop| game.in_hand(prop) == self.game.in_hand(prop));
            if self.game.is_over() || is_same_hand && game.combo().length() == self.game.combo().length() {
                return Vec::new();
            }
            self.game = game;
            return vec![SeatEvent::Pointed];
        }
        self.keeping_marks(|seat| {
            seat.game = game;
            seat.begin_change();
            seat.pieces.arrange_as(seat.game.board());
            vec![SeatEvent::Rearranged]
        })
    }

    fn keeping_marks(&mut self, change: impl FnOnce(&mut Seat) -> Vec<SeatEvent>) -> Vec<SeatEvent> {
        let pointer = self.pointer;
        let owed_hint = self.solver.owes_hint;
        let selected_spot = pointer.selected.map(|cell| self.game.board().spot(cell));
        let events = change(self);
        if self.game.is_over() {
            return events;
        }
        self.pointer = pointer;
        self.pointer.selected.take_if(|cell| Some(self.game.board().spot(*cell)) != selected_spot);
        self.pointer.is_aiming &= self.game.in_hand(Prop::Bomb) != Some(0);
        // A hint that needs no search now is never answered by the solver, so it must not stay owed.
        self.solver.owes_hint = owed_hint && self.game.outlook().is_none();
        events
    }
}
