//! Twins is a kind of game that only the tests register: two tile games at once. The session has no code for it.

use lianliankan_core::events::{Event, SeatEvent};
use lianliankan_core::games::{Attention, Change, Context, Controller, GameStatus, Input, Mode, PausePolicy, Seat};
use lianliankan_core::rules::tile_game::{Difficulty, Setup, TileGame, TileMode};
use lianliankan_core::storage::{Contents, Damage};

pub const MODE: Mode = Mode {
    name: "twins",
    has_start_page: false,
    is_resumed: true,
    start: |usual, _| {
        let deal = |mode| TileGame::new(Setup::new(mode, Difficulty::Easy, usual.seed.unwrap_or(1)), 0);
        Box::new(Twins([TileMode::Classic, TileMode::Arcade].map(deal).map(Seat::new)))
    },
    version: 1,
    parse: |_, _, _| Err(Damage::Foreign),
};

struct Twins([Seat; 2]);

impl Twins {
    fn at_each_seat(&mut self, context: &mut Context, act: impl Fn(usize, &mut Seat) -> Vec<SeatEvent>) -> Change {
        for (index, seat) in self.0.iter_mut().enumerate() {
            for event in act(index, seat) {
                context.emit(Event::Seat(index, event));
            }
        }
        Change::None
    }
}

impl Controller for Twins {
    fn mode(&self) -> &'static str {
        MODE.name
    }

    fn id(&self) -> u64 {
        0
    }

    fn status(&self, _context: &Context) -> GameStatus {
        if self.0.iter().all(|seat| seat.game.is_over()) { GameStatus::Over } else { GameStatus::Untouched }
    }

    fn pause_policy(&self) -> PausePolicy {
        PausePolicy::Leisurely
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.0.iter().filter_map(Seat::ms_until_next_change).min()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        let wake = context.waker().clone();
        self.at_each_seat(context, |_, seat| seat.set_attention(attention, &wake))
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        self.at_each_seat(context, |_, seat| {
            let response = seat.pass(ms);
            seat.apply_response(response)
        })
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        self.at_each_seat(context, |index, seat| match input {
            Input::Seat(addressed, input) if addressed == index => {
                let response = seat.handle_input(input);
                seat.apply_response(response)
            }
            _ => Vec::new(),
        })
    }

    fn contents(&self) -> Option<Contents> {
        None
    }

    fn seats(&self) -> &[Seat] {
        &self.0
    }
}
