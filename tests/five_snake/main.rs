//! The rules of Five & Snake, and its opponents.

mod fair_play;
mod gomoku;
mod opponents;
mod saving;
mod snake;
mod strength;
mod support;
