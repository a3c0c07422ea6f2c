//! Rooms over real sockets: the transports, and `lianliankan duel` run as processes that talk to each other.
//!
//! The tests that make network namespaces need root, so they are ignored unless scripts/test-rooms runs them.

#[path = "../support/namespaces.rs"]
mod namespaces;
#[path = "../support/patience.rs"]
mod patience;

mod commands;
mod home_network;
mod internet;
mod limits;
mod privacy;
mod rough_network;
