//! These tests cover the import of the player's pictures, without Qt.
//! They draw their pictures or use the built-in tiles.

mod colours;
mod drawings;
mod faces;
mod formats;
mod kde;
#[path = "../support/kde_tile_set.rs"]
mod kde_tile_set;
mod sheets;
mod support;
