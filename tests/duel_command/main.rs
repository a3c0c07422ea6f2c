//! `lianliankan duel`, run as real processes that talk to each other.

mod commands;
mod discovery;
#[path = "../support/patience.rs"]
mod patience;
mod rough_network;
