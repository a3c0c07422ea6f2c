//! The import of the player's pictures, without Qt. The tests draw every picture that they use.

mod colours;
mod drawings;
mod faces;
mod formats;
mod kde;
#[path = "../support/kde_tile_set.rs"]
mod kde_tile_set;
mod sheets;
mod support;
