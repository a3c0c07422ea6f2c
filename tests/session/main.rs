//! These tests run the whole program without its window, on scratch folders. Game time passes only when a test says so.

mod attempts;
mod autosave;
mod board;
mod duel;
mod duel_records;
mod events;
mod faults;
mod five_snake;
#[path = "../support/folders.rs"]
mod folders;
mod ghosts;
#[path = "../storage/home.rs"]
mod home;
mod lesson;
#[path = "../support/memory_network.rs"]
mod memory_network;
mod own_maps;
mod past_boards;
#[path = "../support/patience.rs"]
mod patience;
mod pictures;
#[path = "../tile_game/play.rs"]
mod play;
mod puzzles;
mod rank_model;
mod readiness;
mod records;
mod rehearsals;
mod relaxed;
mod releases;
mod review;
mod room_access;
mod run;
mod rush;
mod selecting;
mod statistics;
mod stopping;
mod switching;
mod together;
mod trails;
mod two_copies;
mod two_copies_model;
mod wandering;
