//! Snake, on the board that Gomoku leaves behind.

mod body;
mod course;
mod terrain;

pub use course::{Course, Step};
pub use terrain::Terrain;
