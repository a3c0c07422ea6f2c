//! The Journey's trails: designed levels, each with a map, a goal and a clock.

mod design;
mod level;
mod name;
mod rescue;

pub use design::{Design, Goal};
pub use level::TrailLevel;
pub use name::{LevelName, UnknownLevel};
pub use rescue::put_rescue_first;
