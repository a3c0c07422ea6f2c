//! A round of two to six seats. In Duel each seat races on a board of its own, and in Together all share one.
//!
//! A round is its config and its log, so copies that read the same log always agree.

mod board;
mod config;
mod duel;
mod lineup;
mod log;
mod member;
mod rating;
mod result;
mod rival;
mod state;
mod together;

pub use self::log::{Action, Exit, LogEntry, LogEvent, PendingAttack, TimedAction};
pub use board::{ActionError, RoundBoard};
pub use config::{BoardId, ConfigError, RoundConfig, RoundMap, RuleSet};
pub use duel::IDLE_WARNING_MS;
pub use lineup::{Choices, Edit, Kind, Lineup, MOST_SEATS, MOST_WATCHERS, Options, SeatingError};
pub use member::{Level, MOST_HEAD_START, Member, Persona, PlayerId};
pub use rating::{Encounter, Rating};
pub use rival::SLOWEST_PACE_MS;
pub use state::{EntryError, Round, Situation};
