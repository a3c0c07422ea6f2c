//! What the player hears, judged from the samples that reach ALSA.

#![cfg(feature = "sound")]

#[path = "../support/capture.rs"]
mod capture;
mod device;
mod effects;
mod files;
#[path = "../support/folders.rs"]
mod folders;
mod listener;
mod lists;
mod music;
#[path = "../support/patience.rs"]
mod patience;
mod studio;
mod transport;
