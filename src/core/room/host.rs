//! The host's side of a room. It hears the guests, begins a round when all are ready, and keeps the guests up to date.

use std::collections::VecDeque;

use super::limits::{PHRASE_COUNT, PHRASE_GAP_MS, SEAT_TIMEOUT_MS};
use super::names::{distinct_name, person};
use super::peer::Peer;
use super::referee;
use super::state::{RoomState, Update};
use crate::net::{
    Code, ConnectionId, Credential, Credentials, FromGuest, FromHost, Hello, RoomError, SeatKey, Secret,
    TransportCommand, TransportEvent, decode, encode,
};
use crate::rules::board::Random;
use crate::rules::round::{Edit, Exit, MOST_SEATS, Member, PlayerId, Round, RoundConfig};

/// At most this many connections wait to become members. The oldest makes way for another.
const MOST_NEWCOMERS: usize = 32;

pub(super) struct Host {
    pub seat_count: usize,
    /// Whether someone chose the seed of the first round, from which the others follow.
    pub is_seeded: bool,
    pub code: Option<Code>,
    pub invite_secret: Option<Secret>,
    /// The commands for the transports, which the room takes away.
    pub commands: Vec<TransportCommand>,
    pub newcomers: Vec<Newcomer>,
    pub peers: Vec<Peer>,
    /// Those who have gone, the latest first.
    pub former: VecDeque<Former>,
    published: Credentials,
    /// Those who have spoken lately, each with the time until it may speak again.
    speakers: Vec<(PlayerId, u64)>,
    next_seed: u64,
}

/// A connection that has proved a credential, and is not a member yet.
pub(super) struct Newcomer {
    pub connection: ConnectionId,
    pub credential: Credential,
    pub hello: Option<Hello>,
    pub waited_ms: u64,
}

/// A member that has gone. Unless it is refused, it may come back with its name and tally.
pub(super) struct Former {
    pub key: SeatKey,
    pub member: Member,
    pub refusal: Option<RoomError>,
}

impl Host {
    pub fn new(seed: u64) -> Host {
        Host {
            seat_count: MOST_SEATS,
            is_seeded: false,
            code: None,
            invite_secret: None,
            commands: Vec::new(),
            newcomers: Vec::new(),
            peers: Vec::new(),
            former: VecDeque::new(),
            published: Credentials::default(),
            speakers: Vec::new(),
            next_seed: seed,
        }
    }

    /// Lets time pass, and then takes the events that have come meanwhile.
    pub fn step(&mut self, ms: u64, events: Vec<TransportEvent>, state: &mut RoomState) {
        for peer in &mut self.peers {
            peer.pass(ms);
        }
        for newcomer in &mut self.newcomers {
            newcomer.waited_ms += ms;
        }
        for (_, wait_ms) in &mut self.speakers {
            *wait_ms = wait_ms.saturating_sub(ms);
        }
        self.speakers.retain(|&(_, wait_ms)| wait_ms > 0);
        for event in events {
            self.on_event(event, state);
        }
        self.settle_newcomers(state);
        self.watch_connections(state);
        // The guests must hear of the end of a round before the next one takes its place.
        self.tell_guests(state);
        if !state.is_running() && state.lineup.is_ready() {
            self.begin_round(state);
            self.tell_guests(state);
        }
        self.publish_credentials();
    }

    fn on_event(&mut self, event: TransportEvent, state: &mut RoomState) {
        match event {
            TransportEvent::Opened(connection, credential) => {
                if self.newcomers.len() >= MOST_NEWCOMERS {
                    let oldest = self.newcomers.remove(0);
                    self.commands.push(TransportCommand::Close(oldest.connection));
                }
                self.newcomers.push(Newcomer { connection, credential, hello: None, waited_ms: 0 });
            }
            TransportEvent::Received(connection, bytes) => match decode(&bytes) {
                Ok(message) => self.on_received(connection, message, state),
                // A later release may use a move that this one lacks, and would send it again on a new connection.
                Err(_) => {
                    self.say_goodbye(connection, RoomError::OtherVersion);
                    self.forget_connection(connection);
                }
            },
            TransportEvent::Closed(connection, _) => self.forget_connection(connection),
            TransportEvent::Listening(_) | TransportEvent::Failed(_) => {}
        }
    }

    fn forget_connection(&mut self, connection: ConnectionId) {
        self.newcomers.retain(|newcomer| newcomer.connection != connection);
        for peer in &mut self.peers {
            peer.connection.take_if(|own| *own == connection);
        }
    }

    fn on_received(&mut self, connection: ConnectionId, message: FromGuest, state: &mut RoomState) {
        if let Some(peer) = self.peers.iter_mut().find(|peer| peer.connection == Some(connection)) {
            peer.silent_ms = 0;
            if let FromGuest::Ping(progress) = message {
                peer.reported = progress;
            }
            let id = peer.key.id;
            self.on_message(id, message, state);
        } else if let FromGuest::Hello(hello) = message
            && let Some(newcomer) = self.newcomers.iter_mut().find(|newcomer| newcomer.connection == connection)
        {
            newcomer.hello.get_or_insert(hello);
        }
    }

    /// Carries out a member's message. The host's own wishes come this way too.
    pub fn on_message(&mut self, id: PlayerId, message: FromGuest, state: &mut RoomState) {
        let Some(member) = state.lineup.member(id).cloned() else { return };
        let lineup_before = state.lineup.clone();
        match message {
            FromGuest::Profile { name, face } => {
                let wanted = Member { id, ..person(&name, face) };
                let name = distinct_name(&wanted, &state.lineup);
                if let Some(member) = state.lineup.member_mut(id) {
                    member.name = name;
                    member.face = wanted.face;
                }
            }
            FromGuest::Sit { seated } => self.change_place(member, seated, state),
            FromGuest::Ready { after, ready } => {
                let is_timely = after == state.lineup.rounds_started && !state.is_running();
                if let Some(member) = state.lineup.members.iter_mut().find(|member| member.id == id && is_timely) {
                    member.ready = ready;
                }
            }
            FromGuest::Actions { round, first, actions } if round == state.lineup.rounds_started => {
                for (index, timed) in actions.into_iter().enumerate() {
                    if let Err(cause) = referee::judge_guest(state, id, first.saturating_add(index), timed) {
                        log::debug!("a foul by {id:?}: {cause}");
                        return self.dismiss(id, Exit::Foul, Some(RoomError::Foul), state);
                    }
                }
            }
            FromGuest::Select { cell } => referee::select(state, id, cell),
            FromGuest::Say { phrase } => self.say(id, phrase, state),
            FromGuest::Leave => self.dismiss(id, Exit::Left, None, state),
            FromGuest::Actions { .. } | FromGuest::Hello(_) | FromGuest::Ping(_) | FromGuest::Unknown => {}
        }
        if state.lineup != lineup_before {
            state.updates.push(Update::Changed);
        }
    }

    fn change_place(&self, member: Member, wants_seat: bool, state: &mut RoomState) {
        let changed = match (state.lineup.has_seat(member.id), wants_seat) {
            (false, true) if self.has_seat_for(member.id, state) => state.lineup.seat(member),
            (true, false) if state.seat_in_play(member.id).is_none() => state.lineup.let_watch(member),
            _ => Ok(()),
        };
        if let Err(cause) = changed {
            log::debug!("a member stays where it is: {cause}");
        }
    }

    /// Until a round ends, the seats of those who have lost their connection in it are kept for them.
    pub fn has_seat_for(&self, id: PlayerId, state: &RoomState) -> bool {
        let is_kept = |former: &&Former| {
            let seat = state.running().zip(state.seat_in_play(former.key.id));
            former.key.id != id && seat.is_some_and(|(local, seat)| local.round.seats()[seat].exit == Some(Exit::Gone))
        };
        state.lineup.members.len() + self.former.iter().filter(is_kept).count() < self.seat_count
    }

    fn say(&mut self, id: PlayerId, phrase: u8, state: &mut RoomState) {
        if phrase >= PHRASE_COUNT || self.speakers.iter().any(|&(speaker, _)| speaker == id) {
            return;
        }
        self.speakers.push((id, PHRASE_GAP_MS));
        state.updates.push(Update::Said(id, phrase));
        for connection in self.connections() {
            self.send(connection, &FromHost::Said { id, phrase });
        }
    }

    fn watch_connections(&mut self, state: &mut RoomState) {
        while let Some(lost) = self.peers.iter().find(|peer| peer.silent_ms >= SEAT_TIMEOUT_MS) {
            self.dismiss(lost.key.id, Exit::Gone, None, state);
        }
        for peer in &self.peers {
            if let Some(member) = state.lineup.member_mut(peer.key.id).filter(|member| member.away != peer.is_away()) {
                member.away = peer.is_away();
                state.updates.push(Update::Changed);
            }
        }
    }

    fn begin_round(&mut self, state: &mut RoomState) {
        let config =
            RoundConfig { seeded: self.is_seeded, ..RoundConfig::of_next_round(&state.lineup, self.next_seed) };
        state.lineup.rounds_started = config.number;
        // The guests learn each seed, so the next one follows from it only where the deals are to repeat.
        self.next_seed =
            if self.is_seeded { Random::new(self.next_seed).next_u64() >> 32 } else { rand::random::<u32>().into() };
        match Round::new(config) {
            Ok(round) => state.begin(round, 0),
            Err(cause) => log::warn!("the round cannot begin: {cause}"),
        }
    }

    fn tell_guests(&mut self, state: &RoomState) {
        for peer in &mut self.peers {
            let Some(connection) = peer.connection else { continue };
            for message in peer.next_messages(state) {
                self.commands.push(TransportCommand::Send(connection, encode(&message)));
            }
        }
    }

    /// A guest that is removed knows the code and the invite, so both change.
    pub fn edit(&mut self, edit: Edit, state: &mut RoomState) {
        if let Edit::Remove(id) = edit
            && self.peers.iter().any(|peer| peer.key.id == id)
        {
            self.dismiss(id, Exit::Left, Some(RoomError::Removed), state);
            self.renew_code();
            self.invite_secret = self.invite_secret.map(|_| Secret::random());
        } else if !state.is_running() {
            state.lineup.edit(edit);
        }
    }

    pub fn renew_code(&mut self) {
        if let Some(old) = &self.code {
            self.code = std::iter::repeat_with(Code::random).find(|new| new != old);
        }
    }

    pub fn lose_guests(&mut self, state: &mut RoomState) {
        while let Some(peer) = self.peers.first() {
            self.dismiss(peer.key.id, Exit::Gone, None, state);
        }
    }

    pub fn close(&mut self) {
        for connection in self.connections() {
            self.say_goodbye(connection, RoomError::Closed);
        }
    }

    pub fn credentials(&self) -> Credentials {
        let seats = self.peers.iter().map(|peer| peer.key).chain(self.former.iter().map(|former| former.key));
        Credentials { code: self.code.clone(), invite: self.invite_secret, seats: seats.collect() }
    }

    pub fn publish_credentials(&mut self) {
        if self.published != self.credentials() {
            self.published = self.credentials();
            self.commands.push(TransportCommand::Admit(self.credentials()));
        }
    }

    /// Whether every guest that follows the round has said that it has the whole log.
    pub fn is_log_delivered(&self, state: &RoomState) -> bool {
        let Some(local) = &state.local else { return true };
        self.peers.iter().all(|peer| peer.reported == local.progress() || !peer.follows(local))
    }

    fn connections(&self) -> Vec<ConnectionId> {
        self.peers.iter().filter_map(|peer| peer.connection).collect()
    }

    pub fn send(&mut self, connection: ConnectionId, message: &FromHost) {
        self.commands.push(TransportCommand::Send(connection, encode(message)));
    }

    pub fn say_goodbye(&mut self, connection: ConnectionId, why: RoomError) {
        self.send(connection, &FromHost::Bye { why });
        self.commands.push(TransportCommand::Close(connection));
    }
}
