//! Duel: its rules, its rooms over loopback, and whole rounds between processes.

#[path = "../support/patience.rs"]
mod patience;

mod attacks;
mod bad_guests;
mod bad_hosts;
mod field;
mod peer;
mod rivals;
mod rounds;
