//! A race of two to six seats, each on its own copy of one deal.
//!
//! Only a seat's own actions change its board, and letting an attack land is one of them. So nothing that
//! another seat does can undo a match, and copies of a round that read the same log always agree.

mod config;
mod lineup;
mod log;
mod player_board;
mod result;
mod rival;
mod round;

pub use config::RoundConfig;
pub use lineup::{Choices, Edit, Lineup, MOST_SEATS, Member, Options};
pub use log::{Action, Exit, LogEntry, LogEvent, TimedAction};
pub use player_board::PlayerBoard;
pub use rival::{Level, Persona, SLOWEST_PACE_MS};
pub use round::{IDLE_WARNING_MS, PendingAttack, Round};
pub use {config::ConfigError, player_board::ActionError, round::EntryError};
