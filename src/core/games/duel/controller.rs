//! A room behind the window: the player's wishes go in, and its news come out as events.

use std::net::SocketAddr;

use super::document::StoredDuel;
use super::record;
use super::seats::Seats;
use crate::events::{DuelEvent, OWN_SEAT};
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, DuelInput, Game, GameStatus, Input, PausePolicy};
use crate::games::environment::fresh_id;
use crate::games::seat::{Attention, Seat};
use crate::net::{FoundRoom, Scout, Trouble};
use crate::room::{COUNTDOWN_MS, Invitation, News, Race, Room};
use crate::rules::board::Random;
use crate::rules::duel::{Choices, Edit, Lineup, MOST_SEATS, PendingAttack};
use crate::rules::ranking::{AttemptState, Showing, Unranked};
use crate::storage::Contents;

const SECOND: u64 = 1000;

pub struct Duel {
    id: u64,
    pub(super) room: Room,
    pub(super) seats: Seats,
    /// Those of the player's own lobby, while the room is one with other people.
    choices_at_home: Option<Choices>,
    attention: Attention,
    /// In place of the last round's result.
    pub(super) shows_lobby: bool,
    /// The seat of the round at which the player aims.
    pub(super) target: Option<usize>,
    /// Why the last room was lost, or could not be had.
    pub trouble: Option<Trouble>,
    pub found: Vec<FoundRoom>,
    scout: Option<Scout>,
    /// It is taken up when the game begins.
    invitation: Option<Invitation>,
    /// What the player was last told of: a second of the round's clock, and an attack.
    second: Option<u64>,
    warned_of: Option<PendingAttack>,
    /// Why the present round cannot be won for the record. The attempt keeps this between two runs.
    forfeit: Option<Unranked>,
}

impl Duel {
    pub(super) fn new(id: u64, room: Room) -> Duel {
        let games =
            |race: &Race| Seats::new(race.round.racers().iter().map(|racer| racer.board.game().clone()), race.own);
        let mut seats = room.table().race.as_ref().map(games).unwrap_or_default();
        room.table().race.iter().for_each(|race| seats.keep_time(race.ms()));
        Duel {
            id,
            room,
            seats,
            choices_at_home: None,
            attention: Attention::Away,
            shows_lobby: false,
            target: None,
            trouble: None,
            found: Vec::new(),
            scout: None,
            invitation: None,
            second: None,
            warned_of: None,
            forfeit: None,
        }
    }

    /// With a seed, the deals are known beforehand and set no record.
    pub(super) fn in_lobby(seed: Option<u64>, context: &mut Context) -> Duel {
        match seed {
            Some(seed) => Duel::new(fresh_id(), Room::host_seeded(own_lineup(context), seed)),
            None => Duel::in_ranked_lobby(context.fresh_seed(), context),
        }
    }

    pub fn in_ranked_lobby(seed: u64, context: &Context) -> Duel {
        Duel::new(fresh_id(), Room::host(own_lineup(context), seed))
    }

    pub(super) fn racing(mut self) -> Duel {
        self.room.set_ready(self.room.table().lineup.has_two_sides());
        self.room.pass(0);
        Duel::new(self.id, self.room)
    }

    pub(super) fn invited(self, invitation: Invitation) -> Duel {
        Duel { invitation: Some(invitation), ..self }
    }

    /// The round on show.
    pub(super) fn race(&self) -> Option<&Race> {
        self.room.table().race.as_ref().filter(|_| !self.shows_lobby)
    }

    fn take(&mut self, input: DuelInput, context: &mut Context) {
        let is_between_rounds = !self.room.table().is_racing();
        match input {
            DuelInput::Aim(place) => self.aim(place),
            DuelInput::Look(is_looking) => {
                let own = context.profile.settings.room_address.ip();
                self.scout = is_looking.then(|| Scout::start(own, context.waker().clone())).flatten();
            }
            DuelInput::Leave => {
                self.give_up(context);
                self.go_home(context);
            }
            _ if !is_between_rounds => {}
            DuelInput::Ready(_) | DuelInput::ShowLobby if self.room.has_ended() => self.go_home(context),
            DuelInput::Ready(ready) => self.room.set_ready(ready && self.room.table().lineup.has_two_sides()),
            DuelInput::ShowLobby => self.shows_lobby = true,
            DuelInput::Edit(edit) => self.edit(edit, context),
            DuelInput::Host | DuelInput::Join(_) if self.is_live() => {}
            DuelInput::Host => self.host(context),
            DuelInput::Join(invitation) => {
                let name = context.profile.settings.player_name.clone();
                self.move_to(Room::join(invitation, name, context.waker().clone()), context);
            }
        }
        context.emit(DuelEvent::Changed);
    }

    /// Aiming at a seat twice, or past the last, goes back to the leader.
    fn aim(&mut self, place: Option<usize>) {
        let Some(Race { round, own, .. }) = self.race() else { return };
        let count = round.racers().len();
        let mut places = place.map_or(self.target.map_or(1, |seat| self.seats.place_of(seat) + 1)..count, |place| {
            place..count.min(place + 1)
        });
        let can_be_hit = |&seat: &usize| round.target_of(*own, Some(seat)) == Some(seat);
        self.target = places
            .find_map(|place| Some((own + place) % count).filter(can_be_hit))
            .filter(|&seat| self.target != Some(seat));
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        self.room.edit(edit);
        // Rivals that made room for friends are not what the player wants to race alone.
        if !self.is_live() {
            let choices = self.room.table().lineup.choices();
            context.profile.change_settings(move |settings| settings.duel = choices.clone());
        }
    }

    fn host(&mut self, context: &mut Context) {
        let (settings, wake) = (context.profile.settings.clone(), context.waker().clone());
        let mut choices = settings.duel;
        choices.rivals.clear();
        let mut room = Room::host(Lineup::new(settings.player_name, &choices), context.fresh_seed());
        let (address, code) = (settings.room_address, format!("{:06}", rand::random_range(0..1_000_000)));
        let mut open = |address| room.open_door(address, code.clone(), MOST_SEATS, wake.clone());
        let opened = open(address).or_else(|trouble| match trouble {
            Trouble::PortInUse => {
                open(SocketAddr::new(address.ip(), 0)).inspect(|()| context.emit(DuelEvent::PortTaken(address.port())))
            }
            _ => Err(trouble),
        });
        match opened {
            Ok(()) => self.move_to(room, context),
            Err(trouble) => self.report(trouble, context),
        }
    }

    fn move_to(&mut self, room: Room, context: &Context) {
        let choices_at_home = room.is_live().then(|| context.profile.settings.duel.clone());
        *self =
            Duel { choices_at_home, attention: self.attention, scout: self.scout.take(), ..Duel::new(self.id, room) };
    }

    fn go_home(&mut self, context: &mut Context) {
        self.move_to(Duel::in_lobby(None, context).room, context);
    }

    fn report(&mut self, trouble: Trouble, context: &mut Context) {
        self.trouble = Some(trouble);
        context.emit(DuelEvent::Failed(trouble));
    }

    /// Sends on what the player has done, lets `ms` pass, and shows what came of both.
    fn run(&mut self, ms: u64, context: &mut Context) -> Change {
        self.run_room(|room| room.pass(ms), context)
    }

    fn run_room(&mut self, pass: impl FnOnce(&mut Room) -> Vec<News>, context: &mut Context) -> Change {
        let mut change = self.send_own_actions(context);
        let news = pass(&mut self.room);
        let mut is_changed = !news.is_empty();
        for news in news {
            change = change.max(if matches!(news, News::Began | News::Over) { Change::Major } else { Change::Minor });
            self.hear(news, context);
        }
        if let Some(ms) = self.race().filter(|race| !race.round.is_over()).map(Race::ms) {
            self.seats.keep_time(ms);
            is_changed |= self.warn(context);
            change = change.max(if ms > 0 { Change::Minor } else { Change::None });
        }
        // A hint that the solver owed may have come meanwhile.
        change = change.max(self.send_own_actions(context));
        let found = self.scout.as_ref().map(Scout::rooms).unwrap_or_default();
        if std::mem::replace(&mut self.found, found) != self.found || is_changed {
            context.emit(DuelEvent::Changed);
        }
        if self.is_live() { Change::None } else { change }
    }

    fn send_own_actions(&mut self, context: &mut Context) -> Change {
        let actions = self.seats.take_own_actions(self.target);
        actions.iter().for_each(|&action| self.room.act(action));
        // The seats' events would be taken for those of the game on show.
        let events = self.seats.take_events().into_iter().filter(|_| self.attention != Attention::Away);
        events.for_each(|event| context.emit(event));
        if actions.is_empty() { Change::None } else { Change::Move }
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        let race = self.room.table().race.as_ref();
        let member = |seat| race.and_then(|race| race.round.config().members.get(seat)).cloned().unwrap_or_default();
        match (news, race) {
            (News::Joined(who), _) => context.emit(DuelEvent::Joined(who)),
            (News::Left(who), _) => context.emit(DuelEvent::Left(who)),
            (News::Connection { is_lost }, _) => context.emit(DuelEvent::Connection { is_lost }),
            (News::Ended(trouble), _) => {
                if !self.race().is_some_and(|race| race.round.is_over()) {
                    self.go_home(context);
                }
                self.report(trouble, context);
            }
            (News::Began, Some(race)) => {
                let deals = vec![race.round.config().deal(); race.round.racers().len()];
                (self.seats, self.shows_lobby) = (Seats::new(deals.into_iter(), race.own), false);
                (self.target, self.trouble, self.second, self.warned_of) = (None, None, None, None);
                self.forfeit = None;
                if self.attention == Attention::Away {
                    context.emit(DuelEvent::BeganUnseen);
                }
            }
            (News::Acted(seat, act), _) => self.seats.show(seat, act),
            (News::Thrown(PendingAttack { from, to, attack, .. }), _) => {
                let (from, to, victim) = (self.seats.place_of(from), self.seats.place_of(to), member(to));
                context.emit(DuelEvent::Thrown { from, to, victim, attack });
            }
            (News::Out(seat, exit), _) => {
                let (seat, who) = (self.seats.place_of(seat), member(seat));
                context.emit(DuelEvent::Out { seat, who, exit });
                if seat == OWN_SEAT {
                    self.seats.end(false);
                }
            }
            (News::Over, Some(race)) => {
                self.seats.end(race.round.has_won(race.own));
                self.record_round(context);
            }
            _ => {}
        }
    }

    fn record_round(&self, context: &mut Context) {
        if let (Some(race), Some(attempt)) = (&self.room.table().race, self.attempt(context)) {
            record::note(race, &self.room.table().lineup, attempt, &mut context.profile);
        }
    }

    /// Of the start, an attack, or being idle. Says whether there is anything new to show.
    fn warn(&mut self, context: &mut Context) -> bool {
        let Some(race) = self.race() else { return false };
        let (second, warning, mut events) = (race.clock_ms / SECOND, race.warning(), Vec::new());
        if self.second != Some(second) {
            events.extend((COUNTDOWN_MS / SECOND).checked_sub(second).map(DuelEvent::Countdown));
            events.extend(race.idle_seconds(race.own).map(DuelEvent::IdleWarning));
        }
        if let Some(PendingAttack { from, attack, .. }) = warning.filter(|_| warning != self.warned_of) {
            events.push(DuelEvent::Threatened { by: race.round.config().members[from].clone(), attack });
        }
        events.into_iter().filter(|_| self.attention != Attention::Away).for_each(|event| context.emit(event));
        let before = (self.second, self.warned_of);
        (self.second, self.warned_of) = (Some(second), warning);
        before != (self.second, self.warned_of)
    }
}

fn own_lineup(context: &Context) -> Lineup {
    let settings = &context.profile.settings;
    Lineup::new(settings.player_name.clone(), &settings.duel)
}

impl Controller for Duel {
    fn mode(&self) -> &'static str {
        record::NAME
    }

    fn id(&self) -> u64 {
        self.id
    }

    fn status(&self, _context: &Context) -> GameStatus {
        match self.race() {
            _ if self.is_live() => GameStatus::InProgress,
            Some(race) if race.round.is_over() => GameStatus::Over,
            Some(race) if race.has_started() => GameStatus::InProgress,
            _ => GameStatus::Untouched,
        }
    }

    fn pause_policy(&self) -> PausePolicy {
        if self.can_pause() { PausePolicy::Timed } else { PausePolicy::Unstarted }
    }

    fn can_pause(&self) -> bool {
        self.room.table().is_racing() && !self.is_live()
    }

    fn is_live(&self) -> bool {
        self.room.is_live()
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        let own = self.race().filter(|race| !race.round.is_over()).into_iter().flat_map(|race| {
            let warning = race.threat(race.own).and_then(|strike| strike.warns_at().checked_sub(race.ms() + 1));
            let seat = self.seats.all.first().filter(|_| race.has_started()).and_then(Seat::ms_until_next_change);
            [Some(SECOND - race.clock_ms % SECOND), warning.map(|ms| ms + 1), seat]
        });
        own.chain([self.room.ms_until_next_change()]).flatten().min()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        self.attention = attention;
        let at_seat = match self.race() {
            _ if attention == Attention::Away => attention,
            None => Attention::Away,
            // No one sees the tiles before the start.
            Some(race) if !race.has_started() => Attention::Covered,
            Some(_) if self.is_live() => Attention::Playing,
            Some(_) => attention,
        };
        self.seats.set_attention(at_seat, context.waker());
        self.send_own_actions(context)
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        self.run(if self.is_live() || self.attention == Attention::Playing { ms } else { 0 }, context)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        let mut change = Change::None;
        match input {
            Input::Seat(OWN_SEAT, input) => self.seats.play(input),
            Input::Duel(input) => {
                self.take(input, context);
                change = Change::Major;
            }
            _ => {}
        }
        self.run(0, context).max(change)
    }

    fn attempt(&self, _context: &Context) -> Option<AttemptState> {
        let race = self.race().filter(|race| race.has_started())?;
        let terms = race.round.config();
        let showing = if race.round.is_over() {
            Showing::Over
        } else if self.is_live() || self.attention == Attention::Playing {
            Showing::Timed
        } else {
            Showing::Hidden
        };
        Some(AttemptState {
            // Two windows that have opened one stored round give it the same id.
            game: self.id ^ (Random::new(terms.seed).next_u64() >> 11),
            ms: race.ms(),
            showing,
            is_known: terms.seeded,
            forfeit: self.forfeit,
            ..race.ahead.game().attempt(true)
        })
    }

    fn forfeit(&mut self, reason: Unranked) {
        self.forfeit = Some(reason);
    }

    fn count_missed_time(&mut self, ms: u64, context: &mut Context) -> Change {
        self.run_room(|room| room.pass_unheard(ms), context)
    }

    fn contents(&self) -> Option<Contents> {
        // A room with other people is not kept. A lobby takes the place of the round that was given up for it.
        let lobby = self.choices_at_home.as_ref().map(|choices| Room::host(Lineup::new(String::new(), choices), 0));
        Some(Contents::of(&StoredDuel::of(self.id, lobby.as_ref().unwrap_or(&self.room))))
    }

    fn seats(&self) -> &[Seat] {
        self.race().map_or(&[], |_| &self.seats.all)
    }

    fn begin(&mut self, context: &mut Context) {
        self.invitation.take().into_iter().for_each(|invitation| self.take(DuelInput::Join(invitation), context));
    }

    fn give_up(&self, context: &mut Context) {
        if self.room.table().is_racing() {
            self.record_round(context);
        }
    }

    fn successor(&self, context: &mut Context) -> Option<Game> {
        let duel = Duel::in_lobby(None, context);
        Some(Box::new(if self.is_live() { duel } else { duel.racing() }))
    }
}
