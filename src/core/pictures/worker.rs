//! The threads on which pictures are read.

use std::thread::{Builder, JoinHandle};

/// An SVG is parsed and drawn by recursion, to a depth that usvg limits, and overflowing a stack would abort the game.
/// Only the part of the stack that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

pub fn spawn_worker<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    Builder::new().name("import".into()).stack_size(STACK_BYTES).spawn(work).expect("a thread can be started")
}
