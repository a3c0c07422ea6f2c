//! The traits that carry a room's messages, by TCP, by iroh, or in memory for the tests.

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::credential::{Credential, Credentials, SeatKey};
use super::error::RoomError;
use super::invite::{HostKey, RelayUrl};
use crate::waker::Waker;

/// The port of a room on the home network, unless another is given.
pub const PORT: u16 = 47015;

/// Carries messages in order, over connections that are private and whose guest has proved a credential.
///
/// No call waits. Dropping the transport delivers what was sent, and then closes everything.
pub trait Transport: Send {
    /// A command for a connection that this transport does not have is ignored.
    fn send(&mut self, command: TransportCommand);

    /// Returns what has happened since the last call.
    fn receive(&mut self) -> Vec<TransportEvent>;
}

/// Makes transports. Until one is asked for, there is no thread and no socket.
pub trait Network {
    /// Listens on the home network, and announces a room under the host's name. The first event is ready at once.
    fn listen(&self, address: SocketAddr, name: &str, wake: Waker) -> Result<Box<dyn Transport>, RoomError>;

    /// Listens on the internet, through the nearest of these relays.
    fn listen_through(&self, relays: Vec<RelayUrl>, wake: Waker) -> Box<dyn Transport>;

    /// Makes a transport that dials the host at the end of this route.
    fn connect(&self, route: Route, wake: Waker) -> Box<dyn Transport>;

    /// Looks for rooms on the network of this own address. Returns `None` if no network there can carry the search.
    fn browse(&self, own: IpAddr, wake: Waker) -> Option<Box<dyn RoomBrowser>>;

    /// The relays that serve a player who has named none.
    fn public_relays(&self) -> Vec<RelayUrl>;
}

/// A search for rooms on the home network, which ends when this is dropped.
pub trait RoomBrowser {
    fn rooms(&self) -> Vec<FoundRoom>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundRoom {
    /// The host's name, as it came from the network.
    pub name: String,
    pub address: SocketAddr,
}

/// A connection's number. It is unique in the program, and a later connection has a higher one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportCommand {
    /// A host says whom to let in from now on.
    Admit(Credentials),
    /// A guest asks for a connection to its host.
    Dial(ConnectionId, Credential),
    Send(ConnectionId, Vec<u8>),
    /// Closes a connection once all that was sent is written.
    Close(ConnectionId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TransportEvent {
    /// The room can now be reached in this way. This comes again whenever that changes.
    Listening(Reach),
    /// The transport could not listen, and will do nothing more.
    Failed(RoomError),
    Opened(ConnectionId, Credential),
    Received(ConnectionId, Vec<u8>),
    /// A connection has ended, or could not be made.
    Closed(ConnectionId, RoomError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reach {
    HomeNetwork {
        /// The address that was asked for, with the port that was taken.
        listening: SocketAddr,
        /// The addresses that a friend can type, the likeliest first.
        addresses: Vec<LocalAddress>,
        /// Whether there have been so many wrong codes that none is judged.
        is_code_locked: bool,
    },
    Internet {
        host: HostKey,
        relay: RelayUrl,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalAddress {
    pub kind: AddressKind,
    pub address: SocketAddr,
    pub interface: String,
}

/// The kinds are ordered by how likely a friend is to be on such a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AddressKind {
    Wifi,
    Cable,
    Other,
    Vpn,
    Virtual,
    /// The loopback address, which only this computer reaches.
    Own,
}

/// The way to a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    /// A computer's name or address, with or without a port.
    Address(String),
    Relay {
        host: HostKey,
        relay: RelayUrl,
    },
}

/// All that a guest needs to get its seat back, even after a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub route: Route,
    pub seat: SeatKey,
}

impl ConnectionId {
    pub fn fresh() -> ConnectionId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        ConnectionId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Route {
    /// Reads an address as people type it, with the wide digits and full stops of an input method.
    pub fn typed(address: &str) -> Route {
        let narrow: String = address.nfkc().filter(|letter| !letter.is_whitespace()).collect();
        Route::Address(narrow.replace('。', "."))
    }
}

impl Ticket {
    /// Whether the ticket may be tried on this route. On the home network its secret is only proved, so a host that
    /// has another address now, or is another host, learns nothing.
    pub fn is_for(&self, route: &Route) -> bool {
        matches!((&self.route, route), (Route::Address(_), Route::Address(_))) || self.route == *route
    }
}
