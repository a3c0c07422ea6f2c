//! Carries the messages of rooms: by TCP on the home network, and by iroh over the internet.
//!
//! Each transport has a thread of its own, which ends with it. This crate serves the program and its tests, and is no
//! interface for others.

mod addresses;
mod authenticator;
mod channel;
mod connections;
mod discovery;
mod handshake;
mod home_network;
mod internet;
mod worker;

use std::net::{IpAddr, SocketAddr};

use lianliankan_core::net::{Network, RelayUrl, RoomBrowser, RoomError, Route, Transport};
use lianliankan_core::waker::Waker;

pub use addresses::ranked;
pub use authenticator::WrongCodes;

/// The computer's real network.
pub struct SystemNetwork;

impl Network for SystemNetwork {
    fn listen(&self, address: SocketAddr, name: &str, wake: Waker) -> Result<Box<dyn Transport>, RoomError> {
        Ok(Box::new(home_network::listen(address, name, wake)?))
    }

    fn listen_through(&self, relays: Vec<RelayUrl>, wake: Waker) -> Box<dyn Transport> {
        Box::new(internet::listen(relays, wake))
    }

    fn connect(&self, route: Route, wake: Waker) -> Box<dyn Transport> {
        match route {
            Route::Address(address) => Box::new(home_network::connect(address, wake)),
            Route::Relay { host, relay } => Box::new(internet::connect(host, relay, wake)),
        }
    }

    fn browse(&self, own: IpAddr, wake: Waker) -> Option<Box<dyn RoomBrowser>> {
        Some(Box::new(discovery::Browser::start(own, wake)?))
    }

    fn public_relays(&self) -> Vec<RelayUrl> {
        internet::public_relays()
    }
}
