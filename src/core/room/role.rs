//! Joins a host or a guest to its transports, and moves the round on. It only hears how much time has passed.

use super::guest::{Guest, Invitation};
use super::host::Host;
use super::limits::{PING_MS, SEAT_TIMEOUT_MS};
use super::local_round::{COUNTDOWN_MS, LocalRound};
use super::referee;
use super::state::{RoomState, Update};
use crate::net::{Code, FromGuest, Invite, Reach, Secret, Transport, TransportCommand, TransportEvent};
use crate::rules::board::{Cell, Face};
use crate::rules::round::{Action, Edit, Lineup, LogEntry, LogEvent, Member, PlayerId, Round, Situation, TimedAction};

pub struct Room {
    state: RoomState,
    role: Role,
    /// A guest has one transport. A host has one for the home network, one for the internet, both or none.
    links: Vec<Link>,
    /// With a pace, the computer plays the own seat.
    pace_ms: Option<u64>,
}

enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
    /// The state stays as the guest last saw it.
    Ended,
}

struct Link {
    transport: Box<dyn Transport>,
    /// How guests reach the host through this transport, once it listens.
    reach: Option<Reach>,
}

impl Room {
    /// Makes a room that is closed to others so far. `seed` deals the first round.
    pub fn host(lineup: Lineup, seed: u64) -> Room {
        let pace_ms = lineup.member(PlayerId::HOST).and_then(|host| host.pace_ms);
        let state = RoomState { lineup, own_id: PlayerId::HOST, ..RoomState::default() };
        Room { state, role: Role::Host(Box::new(Host::new(seed))), links: Vec::new(), pace_ms }
    }

    /// Works as [`Room::host`], with a seed that someone chose. Its rounds set no record.
    pub fn host_seeded(lineup: Lineup, seed: u64) -> Room {
        let mut room = Room::host(lineup, seed);
        if let Role::Host(host) = &mut room.role {
            host.is_seeded = true;
        }
        room
    }

    /// `own` gives the guest's name and face and, if the computer plays its seat, its pace.
    pub fn join(invitation: Invitation, own: &Member, transport: Box<dyn Transport>) -> Room {
        let mut room = Room {
            state: RoomState::default(),
            role: Role::Guest(Box::new(Guest::new(invitation, own))),
            links: vec![Link { transport, reach: None }],
            pace_ms: own.pace_ms,
        };
        room.flush();
        room
    }

    /// Takes a stored round up again, no later than its next automatic entry.
    pub fn resume(&mut self, round: Round, clock_ms: u64) {
        let next_at = round.next_automatic_entry(&Situation::default()).map_or(0, |entry| entry.at);
        let mut local = LocalRound::new(round, PlayerId::HOST, clock_ms.min(COUNTDOWN_MS + next_at), true);
        local.own_clock_ms = local.clock_ms;
        self.state.local = Some(local);
    }

    pub fn open_to_home_network(&mut self, transport: Box<dyn Transport>, code: Code) {
        if let Role::Host(host) = &mut self.role {
            host.code = Some(code);
            self.add_link(transport);
        }
    }

    pub fn open_to_internet(&mut self, transport: Box<dyn Transport>) {
        if let Role::Host(host) = &mut self.role {
            host.invite_secret = Some(Secret::random());
            self.add_link(transport);
        }
    }

    fn add_link(&mut self, transport: Box<dyn Transport>) {
        self.links.push(Link { transport, reach: None });
        // The transport learns whom to admit, and says where it listens, before anyone is told of the room.
        let updates = self.pass(0);
        self.state.updates = updates;
    }

    pub fn limit_seats(&mut self, count: usize) {
        if let Role::Host(host) = &mut self.role {
            host.seat_count = count;
        }
    }

    /// Works as [`Room::pass`], for time in which the program may have stood still. If it did for long, the guests have
    /// given their host up meanwhile, and neither their parting nor anyone's idleness may decide the round.
    pub fn pass_unheard(&mut self, ms: u64) -> Vec<Update> {
        if let Role::Host(host) = &mut self.role
            && ms >= SEAT_TIMEOUT_MS
        {
            host.lose_guests(&mut self.state);
        }
        self.pass(ms)
    }

    /// Moves the round on, exchanges messages, and returns what has changed.
    pub fn pass(&mut self, ms: u64) -> Vec<Update> {
        if !self.has_ended() {
            self.advance(ms);
        }
        let events = self.receive();
        let outcome = match &mut self.role {
            Role::Host(host) => {
                host.step(ms, events, &mut self.state);
                Ok(())
            }
            Role::Guest(guest) => guest.step(ms, events, &mut self.state),
            Role::Ended => Ok(()),
        };
        self.flush();
        if let Err(error) = outcome {
            self.role = Role::Ended;
            self.links.clear();
            self.state.updates.push(Update::Ended(error));
        }
        std::mem::take(&mut self.state.updates)
    }

    fn receive(&mut self) -> Vec<TransportEvent> {
        let mut events = Vec::new();
        self.links.retain_mut(|link| {
            for event in link.transport.receive() {
                match (event, &mut self.role) {
                    (TransportEvent::Listening(reach), _) => {
                        link.reach = Some(reach);
                        self.state.updates.push(Update::Changed);
                    }
                    (TransportEvent::Failed(cause), Role::Host(host)) => {
                        host.invite_secret = None;
                        self.state.updates.push(Update::NotListening(cause));
                        return false;
                    }
                    (event, _) => events.push(event),
                }
            }
            true
        });
        events
    }

    fn flush(&mut self) {
        let commands: Vec<TransportCommand> = match &mut self.role {
            Role::Host(host) => std::mem::take(&mut host.commands),
            Role::Guest(guest) => std::mem::take(&mut guest.commands),
            Role::Ended => Vec::new(),
        };
        for command in commands {
            for link in &mut self.links {
                link.transport.send(command.clone());
            }
        }
    }

    fn advance(&mut self, ms: u64) {
        let Some(local) = self.state.local.as_mut().filter(|local| !local.round.is_over()) else { return };
        let before = local.ms();
        let own_seat = local.own_seat;
        let is_together = local.is_together();
        local.clock_ms += ms;
        local.own_clock_ms += ms;
        while let Some(next) = self.next_entry(ms).filter(|next| self.is_due(next)) {
            let outcome = match next.event {
                // The player has seen the board as it was until this step began.
                LogEvent::Action(timed) if own_seat == Some(next.seat) => {
                    self.state.act(timed.ms.max(before), timed.action).map_err(Into::into)
                }
                // A computer partner may have waited for a person to let go of a tile.
                LogEvent::Action(_) if is_together => {
                    referee::write(&mut self.state, next.at.max(before), next.seat, next.event)
                }
                _ => referee::write(&mut self.state, next.at, next.seat, next.event),
            };
            if let Err(cause) = outcome {
                log::debug!("an automatic entry is left out: {cause}");
                break;
            }
            self.judge_own_actions();
        }
        // A host's own log can be trusted, and runs ahead when no one watches the computer play on.
        if let (Role::Host(_), Some(local)) = (&self.role, &mut self.state.local) {
            local.own_clock_ms = local.clock_ms;
        }
    }

    /// What happens next without the player or the network, if `unheard_ms` pass with no word from the guests.
    fn next_entry(&self, unheard_ms: u64) -> Option<LogEntry> {
        let local = self.state.running()?;
        let own = local.own_seat.zip(local.next_own_action(self.pace_ms));
        let own = own.map(|(seat, timed)| LogEntry { at: timed.ms, seat, event: LogEvent::Action(timed) });
        let Role::Host(host) = &self.role else { return own };
        let delayed = host.peers.iter().filter(|peer| peer.may_be_delayed(unheard_ms)).map(|peer| peer.key.id);
        let situation = Situation { delayed: delayed.collect(), selected: local.selected_cells() };
        own.into_iter().chain(local.round.next_automatic_entry(&situation)).min_by_key(|entry| entry.at)
    }

    /// No one need watch the computer play on alone.
    fn is_due(&self, next: &LogEntry) -> bool {
        self.state.running().is_some_and(|local| {
            let is_unwatched = !self.is_live() && local.own_seat.is_some() && local.active_seat().is_none();
            COUNTDOWN_MS + next.at <= local.clock_ms || is_unwatched
        })
    }

    fn judge_own_actions(&mut self) {
        if self.is_host() {
            referee::judge_own_actions(&mut self.state);
        }
    }

    /// Plays an action at the own seat. The next [`Room::pass`] reports it, and sends it on.
    pub fn act(&mut self, action: Action) {
        let now = self.state.running().map_or(0, LocalRound::ms);
        if let Err(cause) = self.state.act(now, action) {
            log::debug!("{action:?} is not played: {cause}");
        }
        self.judge_own_actions();
    }

    /// The second person at the host's window, if the round has one.
    pub fn keyboard_player(&self) -> Option<PlayerId> {
        let members = &self.state.running().filter(|_| self.is_host())?.round.config().members;
        members.iter().find(|member| member.at_keyboard).map(|member| member.id)
    }

    pub fn act_at_keyboard(&mut self, action: Action) {
        if let Some((id, local)) = self.keyboard_player().zip(self.state.running()) {
            let event = LogEvent::Action(TimedAction { ms: local.ms(), action });
            referee::write_now(&mut self.state, id, event);
        }
    }

    pub fn select_at_keyboard(&mut self, cell: Option<Cell>) {
        if let Some(id) = self.keyboard_player() {
            referee::select(&mut self.state, id, cell);
        }
    }

    /// Tells the others on a shared board which tile the player has selected.
    pub fn select(&mut self, cell: Option<Cell>) {
        self.wish(FromGuest::Select { cell });
    }

    /// A round begins when every person with a seat is ready.
    pub fn set_ready(&mut self, ready: bool) {
        let own_id = self.state.own_id;
        if self.state.is_running() {
            return;
        }
        if let Some(own) = self.state.lineup.members.iter_mut().find(|member| member.id == own_id) {
            own.ready = ready;
            self.state.has_been_ready |= ready;
            self.wish(FromGuest::Ready { after: self.state.lineup.rounds_started, ready });
        }
    }

    pub fn sit(&mut self, seated: bool) {
        self.wish(FromGuest::Sit { seated });
    }

    pub fn set_profile(&mut self, name: String, face: Face) {
        self.wish(FromGuest::Profile { name, face });
    }

    pub fn say(&mut self, phrase: u8) {
        self.wish(FromGuest::Say { phrase });
    }

    fn wish(&mut self, wish: FromGuest) {
        match &mut self.role {
            Role::Host(host) => host.on_message(PlayerId::HOST, wish, &mut self.state),
            Role::Guest(guest) => guest.wishes.add(wish),
            Role::Ended => {}
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        if let Role::Host(host) = &mut self.role {
            host.edit(edit, &mut self.state);
        }
    }

    pub fn renew_code(&mut self) {
        if let Role::Host(host) = &mut self.role {
            host.renew_code();
        }
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    fn as_host(&self) -> Option<&Host> {
        if let Role::Host(host) = &self.role { Some(host) } else { None }
    }

    pub fn is_host(&self) -> bool {
        self.as_host().is_some()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    /// Whether the room is on the network.
    pub fn is_live(&self) -> bool {
        !self.links.is_empty()
    }

    pub fn is_cut_off(&self) -> bool {
        matches!(&self.role, Role::Guest(guest) if guest.is_cut_off())
    }

    pub fn code(&self) -> Option<&Code> {
        self.as_host()?.code.as_ref()
    }

    /// The ways in which guests can reach the host.
    pub fn reaches(&self) -> impl Iterator<Item = &Reach> {
        self.links.iter().filter_map(|link| link.reach.as_ref())
    }

    /// Whether the room is open to the internet, or is waiting for a relay.
    pub fn is_on_internet(&self) -> bool {
        self.as_host().is_some_and(|host| host.invite_secret.is_some())
    }

    pub fn invite(&self) -> Option<Invite> {
        let secret = self.as_host()?.invite_secret?;
        self.reaches().find_map(|reach| match reach {
            Reach::Internet { host, relay } => Some(Invite { host: *host, relay: relay.clone(), secret }),
            Reach::HomeNetwork { .. } => None,
        })
    }

    /// Whether the room can close with no guest missing the end of its round.
    pub fn is_log_delivered(&self) -> bool {
        self.as_host().is_none_or(|host| host.is_log_delivered(&self.state))
    }

    /// Returns `None` if the room never changes by itself.
    pub fn ms_until_next_change(&self) -> Option<u64> {
        let network = match &self.role {
            Role::Guest(guest) => Some(guest.ms_until_next_change(&self.state)),
            Role::Host(_) => self.is_live().then_some(PING_MS / 2),
            Role::Ended => return None,
        };
        let next = self.next_entry(0).zip(self.state.running());
        let play = next.map(|(entry, local)| (COUNTDOWN_MS + entry.at).saturating_sub(local.clock_ms));
        play.into_iter().chain(network).min()
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        match &mut self.role {
            Role::Host(host) => host.close(),
            Role::Guest(guest) => guest.close(),
            Role::Ended => {}
        }
        self.flush();
    }
}
