//! Which key does what. The window, its menus, tooltips and help all read this one map.

mod action;
mod chord;
mod keymap;
mod press;

pub use action::Action;
pub use chord::{Chord, Modifiers};
pub use keymap::Keymap;
pub use press::Press;
