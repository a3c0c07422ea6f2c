//! A room, as its host or a guest has it. The host judges every action and writes the log, and the guests follow it.
//!
//! Host and guest do no I/O: messages and time go in, and commands for a transport come out.

mod admission;
mod bot;
mod guest;
mod host;
mod limits;
mod local_round;
mod names;
mod peer;
mod referee;
mod role;
mod state;
mod wishes;

pub use bot::Bot;
pub use guest::Invitation;
pub use limits::PHRASE_COUNT;
pub use local_round::{COUNTDOWN_MS, LocalRound};
pub use names::{looks_like, person, visible_name};
pub use role::Room;
pub use state::{RoomState, Update};
