//! What players achieve. Every change here can be applied twice with no harm, because two running
//! copies of the game merge their records by repeating their changes on the file.

mod hall_of_fame;
mod progress;

pub use hall_of_fame::{HallOfFame, MAX_NAME_CHARS, Row, Table, clean_name};
pub use progress::Progress;
