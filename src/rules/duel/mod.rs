//! A race of two to six seats, each on its own copy of one deal.
//!
//! Only a seat's own acts change its board, and letting an attack land is one of them. So nothing that
//! another seat does can undo a match, and copies of a round that read the same log always agree.

mod lane;
mod lineup;
mod log;
mod result;
mod rival;
mod round;
mod terms;

pub use lane::Lane;
pub use lineup::{Choices, Edit, Lineup, MOST_SEATS, Member, Options};
pub use log::{Act, Action, Deed, Entry, Exit};
pub use rival::{Level, Persona, SLOWEST_PACE_MS};
pub use round::{IDLE_WARNING_MS, Round, Strike};
pub use terms::Terms;
