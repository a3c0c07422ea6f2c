//! The stored files: how they are written, and what becomes of those that are damaged or edited.

mod damage;
mod edits;
#[path = "../support/folders.rs"]
mod folders;
mod home;
#[path = "../tile_game/play.rs"]
mod play;
mod settings;
mod sharing;
mod writing;
