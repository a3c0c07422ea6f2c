//! Rooms: the rules of Duel and Together, and hosts and guests over a network in memory.

#[path = "../support/memory_network.rs"]
mod memory_network;

mod agreement;
mod attacks;
mod bad_guests;
mod bad_hosts;
mod field;
mod harness;
mod invites;
mod members;
mod rating;
mod rivals;
mod rounds;
mod together;
