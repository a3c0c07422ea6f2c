//! Rooms whose time the test moves, and the far end of a connection to one, which says whatever it is told to.

#![allow(dead_code, reason = "the fuzz test uses only a part")]

use std::sync::Arc;

use lianliankan_core::net::{
    Code, ConnectionId, Credential, Credentials, Network, Route, SeatKey, Secret, Ticket, Transport, TransportCommand,
    TransportEvent,
};
use lianliankan_core::room::{COUNTDOWN_MS, Invitation, LocalRound, Room, Update, person};
use lianliankan_core::rules::round::{Action, Edit, Kind, Lineup, Member, Options, PlayerId};
use lianliankan_core::waker::Waker;
use serde_json::{Value, json};

use crate::field::people;
use crate::memory_network::MemoryNetwork;

pub const CODE: &str = "123456";
const ADDRESS: &str = "192.0.2.7:47015";
/// A step of this length lets a guest send its next batch.
pub const STEP_MS: u64 = 50;

pub fn no_wake() -> Waker {
    Arc::new(|| ())
}

pub fn invitation() -> Invitation {
    Invitation::by_code(ADDRESS, CODE)
}

/// A room, and the updates that it has returned.
pub struct Window {
    pub room: Room,
    pub updates: Vec<Update>,
}

impl Window {
    pub fn host(network: &MemoryNetwork, lineup: Lineup) -> Window {
        Window::host_with_seed(network, lineup, 7)
    }

    pub fn host_with_seed(network: &MemoryNetwork, lineup: Lineup, seed: u64) -> Window {
        let mut room = Room::host_seeded(lineup, seed);
        let transport = network.listen(ADDRESS.parse().unwrap(), "Host", no_wake()).unwrap();
        room.open_to_home_network(transport, Code::typed(CODE));
        Window { room, updates: Vec::new() }
    }

    pub fn guest(network: &MemoryNetwork, invitation: Invitation, own: &Member) -> Window {
        let transport = network.connect(invitation.route.clone(), no_wake());
        Window { room: Room::join(invitation, own, transport), updates: Vec::new() }
    }

    pub fn local(&self) -> &LocalRound {
        self.room.state().local.as_ref().unwrap()
    }

    pub fn lineup(&self) -> &Lineup {
        &self.room.state().lineup
    }

    pub fn id(&self) -> PlayerId {
        self.room.state().own_id
    }

    pub fn pass(&mut self, ms: u64) {
        self.updates.extend(self.room.pass(ms));
    }

    pub fn ticket(&self) -> Ticket {
        let ticket = |update: &Update| if let Update::Admitted(ticket) = update { Some(ticket.clone()) } else { None };
        self.updates.iter().find_map(ticket).unwrap()
    }

    /// Takes a pair from the own board, as this window sees it.
    pub fn take_pair(&mut self) {
        let pair = self.local().board(self.local().own_seat.unwrap()).game().pair_to_hint().unwrap();
        self.room.act(Action::Match(pair));
    }

    /// Returns the last message of this type that the peer has got.
    #[track_caller]
    pub fn told(&mut self, peer: &mut Peer, kind: &str) -> Value {
        self.pass(0);
        peer.read().into_iter().rfind(|message| message["type"] == kind).expect(kind)
    }

    /// Lets a guest in that says whatever it is told to, and returns it with its key.
    pub fn admit(&mut self, network: &MemoryNetwork) -> (Peer, SeatKey) {
        let mut peer = Peer::greeting(network, Credential::Code(Code::typed(CODE)), json!({}));
        let key = serde_json::from_value(self.told(&mut peer, "welcome")["seat"].take()).unwrap();
        (peer, key)
    }

    /// Starts a round with such guests, and returns as the countdown begins.
    pub fn begin_with<const GUESTS: usize>(&mut self, network: &MemoryNetwork) -> [(Peer, SeatKey); GUESTS] {
        let mut guests = [(); GUESTS].map(|()| self.admit(network));
        for (peer, _) in &mut guests {
            peer.say(json!({"type": "ready", "after": 0, "ready": true}));
        }
        self.room.set_ready(true);
        self.pass(0);
        assert!(self.room.state().is_running());
        guests
    }

    pub fn start_with<const GUESTS: usize>(&mut self, network: &MemoryNetwork) -> [(Peer, SeatKey); GUESTS] {
        let guests = self.begin_with(network);
        self.pass(COUNTDOWN_MS);
        guests
    }
}

/// A host and its guests. The host's window is the first.
pub struct Party {
    pub network: MemoryNetwork,
    pub windows: Vec<Window>,
}

impl Party {
    pub fn of(kind: Kind, guests: &[&str]) -> Party {
        let network = MemoryNetwork::default();
        let mut host = Window::host(&network, people(1, Options::default()));
        host.room.edit(Edit::SetKind(kind));
        let mut party = Party { network, windows: vec![host] };
        for name in guests {
            party.join(invitation(), name);
        }
        party
    }

    /// Returns the index of the new window.
    pub fn join(&mut self, invitation: Invitation, name: &str) -> usize {
        self.windows.push(Window::guest(&self.network, invitation, &person(name, 0)));
        self.settle();
        self.windows.len() - 1
    }

    pub fn pass(&mut self, ms: u64) {
        for _ in 0..ms / STEP_MS {
            self.network.pass(STEP_MS);
            for window in &mut self.windows {
                window.pass(STEP_MS);
            }
        }
    }

    /// Lets everything that is on its way arrive, and be answered.
    pub fn settle(&mut self) {
        self.pass(8 * STEP_MS);
    }

    pub fn start_round(&mut self) {
        for window in &mut self.windows {
            window.room.set_ready(true);
        }
        self.settle();
        self.pass(COUNTDOWN_MS);
    }

    /// Ends a window's program with no farewell, as a kill does, and returns its ticket.
    pub fn kill(&mut self, index: usize) -> Ticket {
        let window = self.windows.remove(index);
        let ticket = window.ticket();
        std::mem::forget(window);
        ticket
    }
}

pub struct Peer {
    transport: Box<dyn Transport>,
    connection: Option<ConnectionId>,
    pub is_closed: bool,
}

impl Peer {
    pub fn dial(network: &MemoryNetwork, credential: Credential) -> Peer {
        let mut transport = network.connect(Route::typed(ADDRESS), no_wake());
        let connection = ConnectionId::fresh();
        transport.send(TransportCommand::Dial(connection, credential));
        Peer { transport, connection: Some(connection), is_closed: false }
    }

    pub fn greeting(network: &MemoryNetwork, credential: Credential, mut hello: Value) -> Peer {
        let mut peer = Peer::dial(network, credential);
        hello["type"] = "hello".into();
        peer.say(hello);
        peer
    }

    /// A false host, which talks to whoever has connected last.
    pub fn listening(network: &MemoryNetwork) -> Peer {
        let mut transport = network.listen(ADDRESS.parse().unwrap(), "Host", no_wake()).unwrap();
        let credentials = Credentials { code: Some(Code::typed(CODE)), invite: None, seats: vec![Peer::KEY] };
        transport.send(TransportCommand::Admit(credentials));
        Peer { transport, connection: None, is_closed: false }
    }

    /// The key that a false host gives its guest.
    pub const KEY: SeatKey = SeatKey { id: PlayerId(2), secret: Secret([9; 16]) };

    pub fn say(&mut self, message: Value) {
        self.write(message.to_string().as_bytes());
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.transport.send(TransportCommand::Send(self.connection.unwrap(), bytes.to_vec()));
    }

    pub fn hang_up(&mut self) {
        self.transport.send(TransportCommand::Close(self.connection.unwrap()));
    }

    pub fn read(&mut self) -> Vec<Value> {
        let mut messages = Vec::new();
        for event in self.transport.receive() {
            match event {
                TransportEvent::Opened(connection, _) => self.connection = Some(connection),
                TransportEvent::Received(_, bytes) => messages.push(serde_json::from_slice(&bytes).unwrap()),
                TransportEvent::Closed(..) => self.is_closed = true,
                TransportEvent::Listening(_) | TransportEvent::Failed(_) => {}
            }
        }
        messages
    }
}
