//! These tests cover the stored files: how they are written, and what becomes of those that are damaged or edited.

mod damage;
mod edits;
mod flaws;
#[path = "../support/folders.rs"]
mod folders;
mod home;
mod menu_entry;
#[path = "../support/patience.rs"]
mod patience;
#[path = "../tile_game/play.rs"]
mod play;
mod settings;
mod sharing;
mod writing;
