//! Turns the player's pictures into tile faces and backgrounds. It knows no Qt, and runs on worker threads.
//!
//! The game keeps scaled copies, which make later starts quick and keep working when the originals are moved.

mod area;
mod background;
mod colour;
mod contrast;
mod converters;
mod face;
mod face_set;
mod grid;
mod ground;
mod kde;
mod pixels;
mod purpose;
mod raster;
mod read;
mod sheet;
mod sheet_preview;
mod similarity;
mod svg;
mod tiles;
mod toolkit;
mod worker;

pub use background::import_background;
pub use grid::{GridSize, MAX_GRID_SIDE};
pub use kde::{KdeTileSet, import_kde_tile_set, installed_kde_tile_sets};
pub use raster::check_size;
pub use read::EXTENSIONS;
pub use sheet::{CutSheet, Sheet};
pub use tiles::{TileSource, open_sheet, open_tile_folder};
pub use toolkit::Toolkit;
pub use worker::spawn_worker;
