//! All of Lianliankan that needs no Qt: the rules, the session, stored files, sound, pictures and rooms.
//!
//! This crate serves the program and its tests, and is no interface for others.

pub mod audio;
pub mod download;
pub mod events;
pub mod games;
pub mod keys;
pub mod music;
pub mod net;
pub mod pictures;
pub mod profile;
pub mod room;
pub mod rules;
pub mod session;
pub mod storage;
pub mod waker;
