//! A round's boards as they lie before the player: the own one first, and then the others in their order.

use crate::events::{Event, Events, OWN_SEAT, SeatEvent};
use crate::games::seat::{Attention, Response, Seat, SeatInput};
use crate::rules::duel::{Action, TimedAction};
use crate::rules::tile_game::{Command, Ending, Prop, TileGame};
use crate::waker::Waker;

#[derive(Default)]
pub(super) struct Seats {
    pub all: Vec<Seat>,
    /// The player's seat in the round.
    own: usize,
    events: Events,
    /// The commands that the player's seat has applied, and that the round has not been told of yet.
    unsent: Vec<Command>,
}

impl Seats {
    pub fn new(games: impl Iterator<Item = TileGame>, own: usize) -> Seats {
        let mut all = Vec::from_iter(games.map(Seat::new));
        all.rotate_left(own);
        Seats { all, own, events: Events::new(), unsent: Vec::new() }
    }

    /// Where a seat of the round lies.
    pub fn place_of(&self, seat: usize) -> usize {
        (seat + self.all.len()).saturating_sub(self.own) % self.all.len().max(1)
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    fn at(&mut self, place: usize, change: impl FnOnce(&mut Seat) -> Vec<SeatEvent>) {
        let events = self.all.get_mut(place).map(change).unwrap_or_default();
        self.events.extend(events.into_iter().map(|event| Event::Seat(place, event)));
    }

    pub fn set_attention(&mut self, attention: Attention, wake: &Waker) {
        let was_on_show = self.all.first().is_some_and(Seat::is_on_show);
        self.at(OWN_SEAT, |seat| {
            let (was_hidden, events) = (seat.is_hidden(), seat.set_attention(attention, wake));
            // The end of the countdown shows the tiles, with no change of page or pause.
            if was_hidden && !seat.is_hidden() { vec![SeatEvent::Shown] } else { events }
        });
        if !was_on_show && attention != Attention::Away {
            (1..self.all.len()).for_each(|place| self.at(place, |_| vec![SeatEvent::Shown]));
        }
    }

    /// Brings the player's own clock to the round's, wherever the player's eyes are.
    pub fn keep_time(&mut self, ms: u64) {
        self.apply_own(|seat| seat.pass(ms.saturating_sub(seat.game.clock().spent_ms)));
        self.at(OWN_SEAT, |seat| catch_up(seat, ms));
    }

    /// Shows an act of another seat, or an attack that lands on the player's.
    pub fn show(&mut self, seat: usize, act: TimedAction) {
        if seat == self.own && !matches!(act.action, Action::Land(_)) {
            return;
        }
        self.at(self.place_of(seat), |seat| [catch_up(seat, act.ms), seat.apply(act.action.command())].concat());
    }

    pub fn play(&mut self, input: SeatInput) {
        self.apply_own(|seat| seat.handle_input(input));
    }

    /// Applies the commands of the player's seat at once, and keeps them for the round.
    fn apply_own(&mut self, respond: impl FnOnce(&mut Seat) -> Response) {
        let Some(seat) = self.all.get_mut(OWN_SEAT) else { return };
        let mut response = respond(seat);
        for command in &mut response.commands {
            // The log names both tiles, so that every copy takes the same twin.
            if let Command::Bomb(cell) = *command
                && let Some(pair) = seat.game.pair_to_bomb(cell)
            {
                *command = Command::BombTwins(pair);
            }
            // Asking again for a hint that is on show costs nothing.
            let is_free = *command == Command::Hint && seat.game.hint().is_some();
            if seat.game.check(*command).is_ok() && !is_free {
                self.unsent.push(*command);
            }
        }
        self.at(OWN_SEAT, |seat| seat.apply_response(response));
    }

    /// What the player has done since the last call. An attack goes to `target`.
    pub fn take_own_actions(&mut self, target: Option<usize>) -> Vec<Action> {
        let actions = self.unsent.drain(..).filter_map(|command| match command {
            Command::Match(pair) => Some(Action::Match(pair)),
            Command::BombTwins(pair) => Some(Action::Bomb(pair)),
            Command::Shuffle => Some(Action::Shuffle),
            Command::Hint => Some(Action::Hint),
            Command::Spend(Prop::Attack(attack)) => Some(Action::Throw { attack, target }),
            _ => None,
        });
        actions.collect()
    }

    /// Unless the player's game has ended already.
    pub fn end(&mut self, has_won: bool) {
        let ending = if has_won { Ending::Victory } else { Ending::TimeUp };
        self.at(OWN_SEAT, |seat| if seat.game.is_over() { Vec::new() } else { seat.apply(Command::End(ending)) });
    }
}

fn catch_up(seat: &mut Seat, ms: u64) -> Vec<SeatEvent> {
    let behind = ms.checked_sub(seat.game.clock().spent_ms).filter(|_| !seat.game.is_over());
    behind.map(|ms| seat.apply(Command::TimePassed { ms })).unwrap_or_default()
}
