//! A round's boards as they lie before the player: the own one first, and then the others in their order.

use crate::events::{Event, Events, OWN_SEAT, SeatEvent};
use crate::games::seat::{Attention, Seat, SeatInput};
use crate::room::Race;
use crate::rules::duel::{Action, TimedAction};
use crate::rules::tile_game::{self, Command, Ending, Prop, TileGame};
use crate::waker::Waker;

#[derive(Default)]
pub(super) struct Seats {
    pub all: Vec<Seat>,
    /// The player's seat in the round.
    own: usize,
    events: Events,
}

impl Seats {
    pub fn new(games: impl Iterator<Item = TileGame>, own: usize) -> Seats {
        let mut all = Vec::from_iter(games.map(Seat::new));
        all.rotate_left(own);
        Seats { all, own, events: Events::new() }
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

    pub fn attend(&mut self, attention: Attention, wake: &Waker) {
        let was_on_show = self.all.first().is_some_and(Seat::is_on_show);
        self.at(OWN_SEAT, |seat| {
            let (was_hidden, events) = (seat.is_hidden(), seat.attend(attention, wake));
            // The end of the countdown shows the tiles, with no change of page or pause.
            if was_hidden && !seat.is_hidden() { vec![SeatEvent::Shown] } else { events }
        });
        if !was_on_show && attention != Attention::Away {
            (1..self.all.len()).for_each(|place| self.at(place, |_| vec![SeatEvent::Shown]));
        }
    }

    /// Brings the player's own clock to the round's, wherever the player's eyes are.
    pub fn keep_time(&mut self, ms: u64) {
        self.at(OWN_SEAT, |seat| {
            [seat.pass(ms.saturating_sub(seat.game.clock().spent_ms)), catch_up(seat, ms)].concat()
        });
    }

    /// Shows an act of another seat, or an attack that lands on the player's.
    pub fn show(&mut self, seat: usize, act: TimedAction) {
        if seat == self.own && !matches!(act.action, Action::Land(_)) {
            return;
        }
        self.at(self.place_of(seat), |seat| [catch_up(seat, act.ms), seat.obey(act.action.command())].concat());
    }

    pub fn play(&mut self, input: SeatInput) {
        self.at(OWN_SEAT, |seat| seat.take(input));
    }

    /// What the player has done since the events were last taken. An attack goes to `target`.
    pub fn own_actions(&self, race: &Race, target: Option<usize>) -> Vec<Action> {
        use tile_game::Event::{Hinted, Matched, Shuffled, Spent};
        let played = self.events.iter().filter_map(|event| match event {
            Event::Seat(OWN_SEAT, SeatEvent::Played(played)) => Some(played),
            _ => None,
        });
        let actions = played.filter_map(|played| match played {
            Matched(matched) if matched.link.is_some() => Some(Action::Match(matched.pair)),
            Matched(matched) => Some(Action::Bomb(matched.pair)),
            Shuffled { at_dead_end: false } => Some(Action::Shuffle),
            // Asking again for a hint that is on show costs nothing.
            Hinted(_) if self.all[OWN_SEAT].game.hints() != race.ahead.game().hints() => Some(Action::Hint),
            Spent(Prop::Attack(attack)) => Some(Action::Throw { attack: *attack, target }),
            _ => None,
        });
        actions.collect()
    }

    /// Unless the player's game has ended already.
    pub fn end(&mut self, has_won: bool) {
        let ending = if has_won { Ending::Victory } else { Ending::TimeUp };
        self.at(OWN_SEAT, |seat| if seat.game.is_over() { Vec::new() } else { seat.obey(Command::End(ending)) });
    }
}

fn catch_up(seat: &mut Seat, ms: u64) -> Vec<SeatEvent> {
    let behind = ms.checked_sub(seat.game.clock().spent_ms).filter(|_| !seat.game.is_over());
    behind.map(|ms| seat.obey(Command::TimePassed { ms })).unwrap_or_default()
}
