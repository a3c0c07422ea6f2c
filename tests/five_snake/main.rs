//! These tests cover the rules of Five & Snake, and its Gomoku opponents.

mod fair_play;
mod gomoku;
mod openings;
mod opponents;
mod saving;
mod snake;
mod strength;
mod support;
