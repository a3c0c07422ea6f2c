//! The rules of Five & Snake, and its opponents.

mod fair_play;
mod gomoku;
mod openings;
mod opponents;
mod saving;
mod snake;
mod strength;
mod support;
