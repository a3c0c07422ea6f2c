//! What the window needs of the system around it, apart from Qt.

mod bus_task;
pub mod mpris;
pub mod packages;
pub mod portal;
pub mod style;

pub use bus_task::BusTask;
