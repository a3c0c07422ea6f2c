//! The rules of every game. They know no Qt, file, thread or clock: a command goes in, events come out, and
//! chance comes from a seed.

pub mod board;
pub mod editor;
pub mod five_snake;
pub mod puzzle;
pub mod ranking;
pub mod review;
pub mod round;
pub mod simulated_player;
pub mod tile_game;
pub mod trail;
