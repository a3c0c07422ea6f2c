//! The whole program without its window, on scratch folders and with time handed in.

#![cfg(feature = "sound")]

mod autosave;
mod board;
mod faults;
mod first_release;
mod five_snake;
#[path = "../store/home.rs"]
mod home;
#[path = "../game/play.rs"]
mod play;
mod records;
mod run;
mod stopping;
mod switching;
mod wandering;
