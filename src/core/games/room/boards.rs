//! A round's boards as they lie before the player. A place counts from the player's seat, or the one that is followed.

use crate::events::{Event, Events, OWN_SEAT, SeatEvent};
use crate::games::seat::{Attention, Response, Seat};
use crate::room::LocalRound;
use crate::rules::round::{Action, TimedAction};
use crate::rules::tile_game::{Command, Ending, Prop, TileGame};
use crate::waker::Waker;

#[derive(Default)]
pub(super) struct Boards {
    /// One for each board of the round, in the order of the places.
    pub seats: Vec<Seat>,
    /// The seat of the round that is in the first place.
    pub first: usize,
    /// The seat that made the last match.
    pub last_matcher: Option<usize>,
    seat_count: usize,
    events: Events,
}

impl Boards {
    pub fn new(local: &LocalRound) -> Boards {
        Boards::starting_with(local.own_seat.unwrap_or(0), local)
    }

    pub fn starting_with(first: usize, local: &LocalRound) -> Boards {
        let mut boards = Boards { first, seat_count: local.round.seats().len(), ..Boards::default() };
        for place in 0..local.round.config().board_count() {
            let mut seat = Seat::new(local.board(boards.seat_at(place)).game().clone());
            seat.is_watched = local.own_seat.is_none();
            boards.seats.push(seat);
        }
        boards
    }

    pub fn place_of(&self, seat: usize) -> usize {
        (seat + self.seat_count - self.first) % self.seat_count
    }

    pub fn seat_at(&self, place: usize) -> usize {
        (self.first + place) % self.seat_count
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    fn change(&mut self, place: usize, change: impl FnOnce(&mut Seat) -> Vec<SeatEvent>) {
        let events = self.seats.get_mut(place).map(change).unwrap_or_default();
        self.events.extend(events.into_iter().map(|event| Event::Seat(place, event)));
    }

    pub fn set_attention(&mut self, attention: Attention, wake: &Waker) {
        let was_on_show = self.seats.first().is_some_and(Seat::is_on_show);
        self.change(OWN_SEAT, |seat| {
            let was_hidden = seat.is_hidden();
            let events = seat.set_attention(attention, wake);
            // The end of the countdown shows the tiles, with no change of page or pause.
            if was_hidden && !seat.is_hidden() { vec![SeatEvent::Shown] } else { events }
        });
        if !was_on_show && attention != Attention::Away {
            for place in 1..self.seats.len() {
                self.change(place, |_| vec![SeatEvent::Shown]);
            }
        }
    }

    /// Asks the first seat for a response, and returns the commands in it that are actions of the round. Those reach
    /// the seat through the room. The others, which only concern this window, are applied here.
    pub fn respond(&mut self, target: Option<usize>, respond: impl FnOnce(&mut Seat) -> Response) -> Vec<Action> {
        let mut actions = Vec::new();
        self.change(OWN_SEAT, |seat| {
            let mut response = respond(seat);
            response.commands.retain(|&command| {
                let action = action_for(command, &seat.game, target);
                actions.extend(action);
                action.is_none()
            });
            seat.apply_response(response)
        });
        actions
    }

    /// Brings the first seat's clock to the round's, wherever the player's eyes are. The solver may then owe a hint.
    pub fn keep_time(&mut self, ms: u64) -> Vec<Action> {
        let actions = self.respond(None, |seat| seat.pass(ms_behind(&seat.game, ms)));
        self.change(OWN_SEAT, |seat| catch_up(seat, ms));
        actions
    }

    /// Shows an action. `is_from_here` says whether it was the player's own.
    pub fn show(&mut self, seat: usize, timed: TimedAction, is_from_here: bool) {
        let is_shared = self.seats.len() < self.seat_count;
        let place = if is_shared { OWN_SEAT } else { self.place_of(seat) };
        if timed.action.takes_pair() {
            self.last_matcher = Some(seat);
        }
        // A partner's clock has no say on a shared board.
        if is_shared && !is_from_here {
            return self.change(place, |seat| seat.apply_for_partner(timed.action.command()));
        }
        self.change(place, |seat| catch_up(seat, timed.ms));
        self.change(place, |seat| seat.apply(timed.action.command()));
    }

    /// Puts the first board right where the log has gone against what was shown, and ends its game with the round's.
    pub fn follow(&mut self, local: &LocalRound) {
        let mut game = local.board(self.first).game().clone();
        self.change(OWN_SEAT, |seat| {
            game.apply(Command::TimePassed { ms: ms_behind(&game, seat.game.clock().spent_ms) });
            seat.correct(game)
        });
        let round = &local.round;
        let has_ended = if local.is_together() {
            round.is_over()
        } else {
            local.own_seat.is_some() && local.active_seat().is_none()
        };
        if has_ended {
            let ending = if round.has_won(self.first) { Ending::Victory } else { Ending::TimeUp };
            self.change(
                OWN_SEAT,
                |seat| if seat.game.is_over() { Vec::new() } else { seat.apply(Command::End(ending)) },
            );
        }
    }
}

/// Returns `None` for a command that is no business of the round's, or that the game will refuse with its reason.
fn action_for(command: Command, game: &TileGame, target: Option<usize>) -> Option<Action> {
    game.check(command).ok()?;
    match command {
        Command::Match(pair) => Some(Action::Match(pair)),
        // The log names both tiles, so that every copy takes the same ones.
        Command::Bomb(cell) => game.pair_to_bomb(cell).map(Action::Bomb),
        Command::Hint if game.hint().is_none() => game.pair_to_hint().map(Action::HintAt),
        Command::Shuffle => Some(Action::Shuffle),
        Command::Freeze => Some(Action::Freeze),
        Command::Spend(Prop::Attack(attack)) => Some(Action::Throw { attack, target }),
        _ => None,
    }
}

/// The time by which a game is behind `ms`. A countdown stops just short of its end, which only the host can declare.
fn ms_behind(game: &TileGame, ms: u64) -> u64 {
    let clock = game.clock();
    let most = clock.left_ms.map_or(u64::MAX, |left_ms| (left_ms + clock.frozen_ms).saturating_sub(1));
    ms.saturating_sub(clock.spent_ms).min(most)
}

fn catch_up(seat: &mut Seat, ms: u64) -> Vec<SeatEvent> {
    if seat.game.is_over() {
        return Vec::new();
    }
    seat.apply(Command::TimePassed { ms: ms_behind(&seat.game, ms) })
}
