//! The protocol of rooms: messages, credentials and invites, and the traits through which they travel.
//!
//! Nothing here does I/O. The package `lianliankan-network` implements the traits.

mod credential;
mod error;
mod invite;
mod message;
mod transport;

pub use credential::{Code, Credential, Credentials, SeatKey, Secret};
pub use error::RoomError;
pub use invite::{HostKey, Invite, RelayUrl, RelayUrlError};
pub use message::{FromGuest, FromHost, Hello, Progress, decode, encode};
pub use transport::{
    AddressKind, ConnectionId, FoundRoom, LocalAddress, Network, PORT, Reach, RoomBrowser, Route, Ticket, Transport,
    TransportCommand, TransportEvent,
};
