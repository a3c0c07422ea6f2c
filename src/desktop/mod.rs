//! What the window needs of the system around it, apart from Qt.

pub mod packages;
pub mod portal;
