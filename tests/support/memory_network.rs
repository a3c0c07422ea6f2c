//! A network in memory, which opens no socket. A test can delay its messages, and break its connections.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard};

use lianliankan_core::net::{
    AddressKind, ConnectionId, Credential, Credentials, FoundRoom, LocalAddress, Network, Reach, RelayUrl, RoomBrowser,
    RoomError, Route, Transport, TransportCommand, TransportEvent,
};
use lianliankan_core::rules::board::Random;
use lianliankan_core::waker::Waker;

pub const PUBLIC_RELAY: &str = "https://public.relay.test/";

#[derive(Clone, Default)]
pub struct MemoryNetwork(Arc<Mutex<Wires>>);

#[derive(Default)]
struct Wires {
    now: u64,
    /// The source of each message's delay, and the longest delay.
    delays: Option<(Random, usize)>,
    is_relay_down: bool,
    is_down: bool,
    nodes: BTreeMap<usize, Node>,
    nodes_made: usize,
    /// The two nodes of each connection.
    connections: BTreeMap<ConnectionId, [usize; 2]>,
}

struct Node {
    /// Where the node listens, or whom it dials.
    route: Route,
    /// The name of a host that listens, which a guest's node lacks.
    host_name: Option<String>,
    credentials: Credentials,
    /// The events, each with the time at which it arrives.
    inbox: Vec<(u64, TransportEvent)>,
    wake: Waker,
}

struct MemoryTransport {
    network: MemoryNetwork,
    node: usize,
}

impl MemoryNetwork {
    /// Each message takes up to `most_ms`, of the time that [`MemoryNetwork::pass`] gives.
    pub fn with_delays(seed: u64, most_ms: usize) -> MemoryNetwork {
        let network = MemoryNetwork::default();
        network.wires().delays = Some((Random::new(seed), most_ms));
        network
    }

    pub fn pass(&self, ms: u64) {
        self.wires().now += ms;
    }

    pub fn set_relay_up(&self, is_up: bool) {
        self.wires().is_relay_down = !is_up;
    }

    /// While the network is down, messages and dials are lost without a word.
    pub fn set_up(&self, is_up: bool) {
        let mut wires = self.wires();
        wires.is_down = !is_up;
        if !is_up {
            wires.connections.clear();
        }
    }

    /// Breaks a connection that is picked by `index`, and loses what is on its way. Its ends may not be told.
    pub fn break_connection(&self, index: usize, tells_ends: bool) {
        let mut wires = self.wires();
        let Some(&id) = wires.connections.keys().nth(index % wires.connections.len().max(1)) else { return };
        for end in wires.connections.remove(&id).unwrap_or_default() {
            if let Some(node) = wires.nodes.get_mut(&end) {
                node.inbox.retain(|(_, event)| connection_of(event) != Some(id));
            }
            if tells_ends {
                wires.deliver(end, TransportEvent::Closed(id, RoomError::NoAnswer));
            }
        }
    }

    pub fn transport_count(&self) -> usize {
        self.wires().nodes.len()
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap()
    }

    fn add(
        &self,
        route: Route,
        host_name: Option<&str>,
        first: Option<TransportEvent>,
        wake: Waker,
    ) -> Box<dyn Transport> {
        let mut wires = self.wires();
        wires.nodes_made += 1;
        let node = wires.nodes_made;
        let inbox = first.map(|event| (0, event)).into_iter().collect();
        let host_name = host_name.map(str::to_owned);
        wires.nodes.insert(node, Node { route, host_name, credentials: Credentials::default(), inbox, wake });
        Box::new(MemoryTransport { network: self.clone(), node })
    }
}

fn connection_of(event: &TransportEvent) -> Option<ConnectionId> {
    match event {
        TransportEvent::Opened(id, _) | TransportEvent::Received(id, _) | TransportEvent::Closed(id, _) => Some(*id),
        TransportEvent::Listening(_) | TransportEvent::Failed(_) => None,
    }
}

impl Wires {
    fn host_at(&self, route: &Route) -> Option<usize> {
        self.nodes.iter().find(|(_, node)| node.host_name.is_some() && node.route == *route).map(|(&id, _)| id)
    }

    /// An event never overtakes an earlier one of its connection.
    fn deliver(&mut self, to: usize, event: TransportEvent) {
        let delay = self.delays.as_mut().map_or(0, |(random, most)| random.below(*most + 1) as u64);
        let Some(node) = self.nodes.get_mut(&to) else { return };
        let earlier = node.inbox.iter().filter(|(_, other)| connection_of(other) == connection_of(&event));
        let due = earlier.map(|&(due, _)| due).max().unwrap_or(0).max(self.now + delay);
        node.inbox.push((due, event));
        (node.wake)();
    }

    fn dial(&mut self, from: usize, id: ConnectionId, credential: Credential) {
        let route = self.nodes[&from].route.clone();
        let refusal = match (self.host_at(&route), route) {
            _ if self.is_down => return,
            (_, Route::Relay { .. }) if self.is_relay_down => RoomError::NoRelay,
            (None, Route::Relay { .. }) => RoomError::HostOffline,
            (None, Route::Address(_)) => RoomError::NoAnswer,
            (Some(host), _) if !self.nodes[&host].credentials.accepts(&credential) => credential.refusal(),
            (Some(host), _) => {
                self.connections.insert(id, [from, host]);
                self.deliver(host, TransportEvent::Opened(id, credential.clone()));
                return self.deliver(from, TransportEvent::Opened(id, credential));
            }
        };
        self.deliver(from, TransportEvent::Closed(id, refusal));
    }

    fn other_end(&self, id: ConnectionId, own: usize) -> Option<usize> {
        let ends = self.connections.get(&id).filter(|ends| ends.contains(&own))?;
        ends.iter().copied().find(|&end| end != own)
    }

    fn close(&mut self, id: ConnectionId, own: usize) {
        if let Some(other) = self.other_end(id, own) {
            self.connections.remove(&id);
            self.deliver(other, TransportEvent::Closed(id, RoomError::NoAnswer));
        }
    }
}

impl Transport for MemoryTransport {
    fn send(&mut self, command: TransportCommand) {
        let mut wires = self.network.wires();
        match command {
            TransportCommand::Admit(credentials) => wires.nodes.get_mut(&self.node).unwrap().credentials = credentials,
            TransportCommand::Dial(id, credential) => wires.dial(self.node, id, credential),
            TransportCommand::Send(id, message) => {
                assert!(message.len() < 65_000, "a message has {} bytes", message.len());
                if let Some(other) = wires.other_end(id, self.node) {
                    wires.deliver(other, TransportEvent::Received(id, message));
                }
            }
            TransportCommand::Close(id) => wires.close(id, self.node),
        }
    }

    fn receive(&mut self) -> Vec<TransportEvent> {
        let mut wires = self.network.wires();
        let now = wires.now;
        let inbox = &mut wires.nodes.get_mut(&self.node).unwrap().inbox;
        inbox.extract_if(.., |(due, _)| *due <= now).map(|(_, event)| event).collect()
    }
}

impl Drop for MemoryTransport {
    fn drop(&mut self) {
        let Ok(mut wires) = self.network.0.lock() else { return };
        for id in wires.connections.keys().copied().collect::<Vec<_>>() {
            wires.close(id, self.node);
        }
        wires.nodes.remove(&self.node);
    }
}

impl Network for MemoryNetwork {
    fn listen(&self, mut listening: SocketAddr, name: &str, wake: Waker) -> Result<Box<dyn Transport>, RoomError> {
        if listening.port() == 0 {
            listening.set_port(50_000 + self.wires().nodes_made as u16);
        }
        let route = Route::Address(listening.to_string());
        if self.wires().host_at(&route).is_some() {
            return Err(RoomError::PortInUse);
        }
        let local = |kind, interface: &str, ip: IpAddr| LocalAddress {
            kind,
            address: SocketAddr::new(ip, listening.port()),
            interface: interface.to_owned(),
        };
        // Only the first address leads anywhere. The others are there to be listed.
        let addresses = vec![
            local(AddressKind::Wifi, "wlan0", listening.ip()),
            local(AddressKind::Wifi, "wlan0", "2001:db8:1234:5678:9abc:def0:1234:5678".parse().unwrap()),
            local(AddressKind::Virtual, "docker0", "192.0.2.1".parse().unwrap()),
        ];
        let reach = Reach::HomeNetwork { listening, addresses, is_code_locked: false };
        Ok(self.add(route, Some(name), Some(TransportEvent::Listening(reach)), wake))
    }

    fn listen_through(&self, relays: Vec<RelayUrl>, wake: Waker) -> Box<dyn Transport> {
        let host = [self.wires().nodes_made as u8; 32];
        let relay = relays[0].clone();
        let first = if self.wires().is_relay_down {
            TransportEvent::Failed(RoomError::NoRelay)
        } else {
            TransportEvent::Listening(Reach::Internet { host, relay: relay.clone() })
        };
        self.add(Route::Relay { host, relay }, Some(""), Some(first), wake)
    }

    fn connect(&self, route: Route, wake: Waker) -> Box<dyn Transport> {
        self.add(route, None, None, wake)
    }

    fn browse(&self, _own: IpAddr, _wake: Waker) -> Option<Box<dyn RoomBrowser>> {
        Some(Box::new(self.clone()))
    }

    fn public_relays(&self) -> Vec<RelayUrl> {
        vec![PUBLIC_RELAY.parse().unwrap()]
    }
}

impl RoomBrowser for MemoryNetwork {
    fn rooms(&self) -> Vec<FoundRoom> {
        let found = |node: &Node| match (&node.route, &node.host_name) {
            (Route::Address(address), Some(name)) => {
                Some(FoundRoom { name: name.clone(), address: address.parse().ok()? })
            }
            _ => None,
        };
        self.wires().nodes.values().filter_map(found).collect()
    }
}
