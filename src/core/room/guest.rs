//! A guest's side of a room. It sends its own actions, follows the log, and dials again if the connection breaks.

use super::limits::{CONNECTION_TIMEOUT_MS, ITEMS_A_MESSAGE, PHRASE_COUNT, PING_MS, SEAT_TIMEOUT_MS};
use super::names::person;
use super::state::{RoomState, Update};
use super::wishes::Wishes;
use crate::net::{
    Code, ConnectionId, Credential, FromGuest, FromHost, Hello, Invite, Progress, RoomError, Route, SeatKey, Ticket,
    TransportCommand, TransportEvent, decode, encode,
};
use crate::rules::round::{Lineup, LogEntry, MOST_SEATS, MOST_WATCHERS, Member, Round};

/// A guest sends at most two messages in this time, which keeps the quickest play within the host's limit.
const BATCH_MS: u64 = 50;
const REDIAL_MS: u64 = 250;
/// An attempt to mend the connection is given up for another after this time.
const DIAL_TIMEOUT_MS: u64 = 5000;
/// A guest that has no welcome this long after it dialled gives up. A transport names most causes sooner.
const JOIN_TIMEOUT_MS: u64 = 12_000;

/// The way to a room, and the credentials to try there, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub route: Route,
    credentials: Vec<Credential>,
}

pub(super) struct Guest {
    /// The commands for the transport, which the room takes away.
    pub commands: Vec<TransportCommand>,
    pub wishes: Wishes,
    invitation: Invitation,
    hello: Hello,
    seat: Option<SeatKey>,
    connection: Option<ConnectionId>,
    /// Whether the host has answered the hello on the present connection.
    is_welcome: bool,
    /// A round that was under way when the guest heard of it, until its log has come.
    arriving: Option<ArrivingRound>,
    /// The number of the seat's actions that the present connection has carried, or that the log has.
    actions_sent: usize,
    reported: Progress,
    /// The time since the first dial. The other times are on this clock.
    now: u64,
    dialled_at: u64,
    heard_at: u64,
    pinged_at: u64,
    next_batch_at: u64,
}

struct ArrivingRound {
    round: Round,
    entries: usize,
    clock_ms: u64,
}

impl Invitation {
    pub fn by_code(address: &str, code: &str) -> Invitation {
        Invitation { route: Route::typed(address), credentials: vec![Credential::Code(Code::typed(code))] }
    }

    pub fn by_invite(Invite { host, relay, secret }: Invite) -> Invitation {
        Invitation { route: Route::Relay { host, relay }, credentials: vec![Credential::Invite(secret)] }
    }

    pub fn by_ticket(ticket: Ticket) -> Invitation {
        Invitation { route: ticket.route, credentials: vec![Credential::Seat(ticket.seat)] }
    }

    /// Tries the ticket first, if it may be for this room.
    pub fn with_ticket(mut self, ticket: Option<&Ticket>) -> Invitation {
        if let Some(ticket) = ticket.filter(|ticket| ticket.is_for(&self.route))
            && !self.credentials.contains(&Credential::Seat(ticket.seat))
        {
            self.credentials.insert(0, Credential::Seat(ticket.seat));
        }
        self
    }
}

impl Guest {
    pub fn new(invitation: Invitation, own: &Member) -> Guest {
        let mut guest = Guest {
            commands: Vec::new(),
            wishes: Wishes::default(),
            invitation,
            hello: Hello { name: own.name.clone(), face: own.face, pace_ms: own.pace_ms, resumes: None },
            seat: None,
            connection: None,
            is_welcome: false,
            arriving: None,
            actions_sent: 0,
            reported: Progress::default(),
            now: 0,
            dialled_at: 0,
            heard_at: 0,
            pinged_at: 0,
            next_batch_at: 0,
        };
        guest.dial();
        guest
    }

    pub fn is_cut_off(&self) -> bool {
        self.seat.is_some() && !self.is_welcome
    }

    /// Lets time pass, and then takes the events that have come meanwhile. An error ends the guest's part in the room.
    pub fn step(&mut self, ms: u64, events: Vec<TransportEvent>, state: &mut RoomState) -> Result<(), RoomError> {
        self.now += ms;
        let was_cut_off = self.is_cut_off();
        for event in events {
            if let Err(error) = self.on_event(event, state) {
                self.try_next_credential(error)?;
            }
        }
        self.watch_connection()?;
        if self.is_welcome {
            self.speak(state);
        }
        if self.is_cut_off() != was_cut_off {
            state.updates.push(Update::Connection { is_lost: !was_cut_off });
        }
        Ok(())
    }

    fn dial(&mut self) {
        self.hang_up();
        let connection = ConnectionId::fresh();
        let credential = self.seat.map_or_else(|| self.invitation.credentials[0].clone(), Credential::Seat);
        self.commands.push(TransportCommand::Dial(connection, credential));
        self.connection = Some(connection);
        self.dialled_at = self.now;
    }

    fn hang_up(&mut self) {
        self.commands.extend(self.connection.take().map(TransportCommand::Close));
        self.is_welcome = false;
        self.arriving = None;
    }

    /// A ticket that the room refuses makes way for the code or the invite. A code is never tried twice, because a
    /// false host could test one guess at it each time.
    fn try_next_credential(&mut self, error: RoomError) -> Result<(), RoomError> {
        use RoomError::{Foul, Removed, SeatInUse, UnknownSeat};
        let is_ticket_refused = self.seat.is_none() && matches!(error, UnknownSeat | SeatInUse | Removed | Foul);
        if !is_ticket_refused || self.invitation.credentials.len() < 2 {
            return Err(error);
        }
        self.invitation.credentials.remove(0);
        self.dial();
        Ok(())
    }

    fn watch_connection(&mut self) -> Result<(), RoomError> {
        if self.seat.is_none() {
            return if self.now < self.dialled_at + JOIN_TIMEOUT_MS { Ok(()) } else { Err(RoomError::NoAnswer) };
        }
        if self.now >= self.heard_at + SEAT_TIMEOUT_MS {
            // A host that comes back must not read a parting word, and take the guest for one who gave up.
            self.hang_up();
            return Err(RoomError::HostGone);
        }
        let dial_at = match self.connection {
            Some(_) if self.is_welcome => self.heard_at + CONNECTION_TIMEOUT_MS,
            Some(_) => self.dialled_at + DIAL_TIMEOUT_MS,
            None => self.dialled_at + REDIAL_MS,
        };
        if self.now >= dial_at {
            self.dial();
        }
        Ok(())
    }

    fn on_event(&mut self, event: TransportEvent, state: &mut RoomState) -> Result<(), RoomError> {
        match event {
            TransportEvent::Opened(connection, _) if self.connection == Some(connection) => {
                let resumes = self.seat.map(|_| state.progress());
                self.send(&FromGuest::Hello(Hello { resumes, ..self.hello.clone() }));
            }
            TransportEvent::Received(connection, bytes) if self.connection == Some(connection) => {
                self.heard_at = self.now;
                // A host that has got this far keeps to the protocol, but may use a map or a rule of a later release.
                let unreadable = if self.is_welcome { RoomError::OtherVersion } else { RoomError::NotARoom };
                self.on_message(decode(&bytes).map_err(|_| unreadable)?, state)?;
            }
            // Anyone on the way could forge a refusal, so one that has a seat keeps dialling, whatever the cause.
            TransportEvent::Closed(connection, _) if self.connection == Some(connection) && self.seat.is_some() => {
                self.hang_up();
            }
            TransportEvent::Closed(connection, cause) if self.connection == Some(connection) => return Err(cause),
            TransportEvent::Failed(cause) => return Err(cause),
            _ => {}
        }
        Ok(())
    }

    fn on_message(&mut self, message: FromHost, state: &mut RoomState) -> Result<(), RoomError> {
        match message {
            FromHost::Bye { why } => return Err(why),
            FromHost::Ping | FromHost::Unknown => {}
            FromHost::Welcome { seat } if !self.is_welcome => self.on_welcome(seat, state)?,
            _ if !self.is_welcome => return Err(RoomError::NotARoom),
            FromHost::Welcome { .. } => return Err(RoomError::NotARoom),
            FromHost::Lineup(lineup) => state.set_lineup(checked_lineup(lineup, state)?),
            FromHost::Round { mut config, ms, entries } => {
                tidy(&mut config.members);
                if config.number <= state.progress().round {
                    return Err(RoomError::NotARoom);
                }
                let round = Round::new(config).map_err(not_a_room)?;
                self.arriving = Some(ArrivingRound { round, entries, clock_ms: ms.into() });
                self.on_entries(Vec::new(), state)?;
            }
            FromHost::Entries { entries } => self.on_entries(entries, state)?,
            FromHost::Selections { cells } => {
                if let Some(local) = state.local.as_mut().filter(|local| local.selections.len() == cells.len()) {
                    local.selections = cells;
                    state.updates.push(Update::Changed);
                }
            }
            FromHost::Said { id, phrase } if phrase < PHRASE_COUNT => state.updates.push(Update::Said(id, phrase)),
            FromHost::Said { .. } => {}
        }
        Ok(())
    }

    fn on_welcome(&mut self, seat: SeatKey, state: &mut RoomState) -> Result<(), RoomError> {
        match self.seat {
            Some(known) if known != seat => return Err(RoomError::NotARoom),
            Some(_) => {}
            None => state.updates.push(Update::Admitted(Ticket { route: self.invitation.route.clone(), seat })),
        }
        state.own_id = seat.id;
        self.seat = Some(seat);
        self.is_welcome = true;
        self.actions_sent = 0;
        self.wishes.repeat_all();
        Ok(())
    }

    fn on_entries(&mut self, entries: Vec<LogEntry>, state: &mut RoomState) -> Result<(), RoomError> {
        for entry in entries {
            match &mut self.arriving {
                Some(arriving) => arriving.round.append(entry).map_err(not_a_room)?,
                None => state.append(entry).map_err(not_a_room)?,
            }
        }
        if let Some(arrived) = self.arriving.take_if(|arriving| arriving.round.log().len() >= arriving.entries) {
            // Actions that this copy never made must not reach its records.
            let own_seat = arrived.round.config().seat_of(state.own_id);
            state.has_been_ready &= own_seat.is_some_and(|seat| arrived.round.seats()[seat].actions == 0);
            state.begin(arrived.round, arrived.clock_ms);
            self.wishes.forget_selection();
            self.actions_sent = 0;
        }
        Ok(())
    }

    fn speak(&mut self, state: &RoomState) {
        if self.now >= self.next_batch_at {
            let actions = self.unsent_actions(state);
            if let Some(FromGuest::Actions { first, actions, .. }) = &actions {
                self.actions_sent = first + actions.len();
            }
            for message in actions.into_iter().chain(self.wishes.take_next()) {
                self.send(&message);
                self.next_batch_at = self.now + BATCH_MS;
            }
        }
        // A host with no window waits to hear that all have the end of its round.
        let has_new_result = !state.is_running() && self.reported != state.progress();
        if self.now >= self.pinged_at + PING_MS || has_new_result {
            self.pinged_at = self.now;
            self.reported = state.progress();
            self.send(&FromGuest::Ping(self.reported));
        }
    }

    fn unsent_actions(&self, state: &RoomState) -> Option<FromGuest> {
        let local = state.running()?;
        let logged = local.round.seats()[local.active_seat()?].actions;
        let first = self.actions_sent.max(logged);
        let actions: Vec<_> = local.pending.iter().skip(first - logged).take(ITEMS_A_MESSAGE).copied().collect();
        (!actions.is_empty()).then(|| FromGuest::Actions { round: local.round.config().number, first, actions })
    }

    fn send(&mut self, message: &FromGuest) {
        self.commands.extend(self.connection.map(|connection| TransportCommand::Send(connection, encode(message))));
    }

    pub fn close(&mut self) {
        if self.is_welcome {
            self.send(&FromGuest::Leave);
        }
        self.hang_up();
    }

    pub fn ms_until_next_change(&self, state: &RoomState) -> u64 {
        if !self.is_welcome {
            return REDIAL_MS;
        }
        let has_unsent = self.wishes.has_unsent() || self.unsent_actions(state).is_some();
        let due_at = if has_unsent { self.next_batch_at } else { self.pinged_at + PING_MS };
        due_at.saturating_sub(self.now)
    }
}

fn checked_lineup(mut lineup: Lineup, state: &RoomState) -> Result<Lineup, RoomError> {
    let fits = lineup.members.len() <= MOST_SEATS && lineup.watchers.len() <= MOST_WATCHERS;
    if !fits || lineup.member(state.own_id).is_none() {
        return Err(RoomError::NotARoom);
    }
    tidy(&mut lineup.members);
    tidy(&mut lineup.watchers);
    Ok(lineup)
}

fn tidy(members: &mut [Member]) {
    for member in members {
        let tidied = person(&member.name, member.face);
        member.name = tidied.name;
        member.face = tidied.face;
    }
}

fn not_a_room(cause: impl std::error::Error) -> RoomError {
    log::debug!("the host has broken the rules: {cause}");
    RoomError::NotARoom
}
