//! Five & Snake.
