//! The QObjects that QML sees, one a file. cxx-qt-build wants them all in one folder.

mod app;
mod board_model;
mod browser;
mod catalogue;
mod clock;
mod desktop;
mod desktop_dialog;
mod duel;
mod five_snake;
mod hall_of_fame;
mod highlights;
mod kde_tile_sets;
mod keymap;
mod languages;
mod map_editor;
mod maps;
mod notices;
mod pictures;
mod progress;
mod racer;
mod settings;
mod sheet_cutter;
mod snake;
mod sound;
mod statistics;
#[cfg(feature = "internals")]
mod test_hooks;
mod tile_game;
mod tile_starter;
mod track_model;

#[cfg(feature = "internals")]
pub use test_hooks::run_quick_tests;
