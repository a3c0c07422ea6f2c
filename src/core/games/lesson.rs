//! The controller of the lesson. It stores nothing and sets no record, and it begins anew whenever it is chosen.

use std::slice;

use super::context::Context;
use super::controller::{Change, Controller, DefaultStart, Game, GameStatus, Input, Mode, PausePolicy};
use super::environment::fresh_id;
use super::seat::{Attention, Seat};
use crate::events::{Event, OWN_SEAT, SeatEvent};
use crate::rules::tile_game::{Difficulty, Setup, TileGame, TileMode};
use crate::storage::{Contents, Damage};

pub const MODE: Mode = Mode {
    name: "lesson",
    has_start_page: false,
    is_resumed: false,
    start,
    version: 1,
    parse: |_, _, _| Err(Damage::Foreign),
};

struct Lesson {
    seat: Seat,
}

fn start(_request: DefaultStart, _context: &mut Context) -> Game {
    let setup = Setup::new(TileMode::Lesson, Difficulty::default(), 0);
    Box::new(Lesson { seat: Seat::new(TileGame::new(setup, fresh_id())) })
}

fn emit(events: Vec<SeatEvent>, context: &mut Context) -> Change {
    for event in events {
        context.emit(Event::Seat(OWN_SEAT, event));
    }
    Change::None
}

impl Controller for Lesson {
    fn mode(&self) -> &'static str {
        MODE.name
    }

    fn id(&self) -> u64 {
        self.seat.game.id()
    }

    fn status(&self, _context: &Context) -> GameStatus {
        if self.seat.game.is_over() { GameStatus::Over } else { GameStatus::Untouched }
    }

    fn pause_policy(&self) -> PausePolicy {
        PausePolicy::Unstarted
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.seat.ms_until_next_change()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        let events = self.seat.set_attention(attention, context.waker());
        emit(events, context)
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        let response = self.seat.pass(ms);
        emit(self.seat.apply_response(response), context)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        let Input::Seat(OWN_SEAT, input) = input else { return Change::None };
        let response = self.seat.handle_input(input);
        emit(self.seat.apply_response(response), context)
    }

    fn contents(&self) -> Option<Contents> {
        None
    }

    fn seats(&self) -> &[Seat] {
        slice::from_ref(&self.seat)
    }

    fn is_outdated(&self, _context: &Context) -> bool {
        true
    }
}
