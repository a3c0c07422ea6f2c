//! These tests cover the rules of the tile game and of its records, with no files, threads or real time.

mod combos;
mod dead_ends;
mod ghosts;
mod hall_of_fame;
mod hints;
mod luck;
mod modes;
#[path = "../support/oracle.rs"]
mod oracle;
mod pace;
mod play;
mod player;
mod progress;
mod properties;
mod puzzles;
mod review;
mod rush;
mod trail_player;
mod trails;
mod undo;
mod validation;
