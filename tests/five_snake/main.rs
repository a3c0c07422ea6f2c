//! These tests cover the rules of Five & Snake, and its Gomoku opponents.

mod fair_play;
mod gomoku;
mod opponents;
mod saving;
mod snake;
mod support;
